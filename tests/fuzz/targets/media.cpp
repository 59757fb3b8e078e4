#include "media.hpp"

#include "setup.hpp"

#include <assets/image_orientation.hpp>
#include <septet/level3d.hpp>
#include <septet/polygon.hpp>
#include <septet/ui.hpp>

namespace septet::fuzz {
namespace {

std::string_view gltf_name(std::string_view bytes) {
    return bytes.starts_with('{') ? "a.gltf" : "a.glb";
}

} // namespace

void read_exif(std::string_view bytes) {
    const glm::ivec2 size = detail::upright(Image({3, 2}), bytes).size();
    require(size == glm::ivec2(3, 2) || size == glm::ivec2(2, 3), "an orientation only turns or mirrors a picture");
}

void read_gltf(std::string_view bytes) {
    Scene scene(quiet(std::make_shared<AnyFiles>(gltf_name(bytes), bytes, "a.")));
    scene.add_bundle<polygon::PolygonBundle>();
    const auto model = scene.assets().load<polygon::Model>(gltf_name(bytes));
    scene.spawn().add<polygon::Visual>({.model = model});
    for (const auto& clip : model->clips) {
        Entity& entity = scene.spawn();
        entity.add<polygon::Visual>({.model = model});
        entity.add<polygon::Animator3D>({.clip = clip.name, .speed = 20});
    }
    step_and_draw(scene);
}

void read_level3d(std::string_view bytes) {
    Scene scene(quiet(std::make_shared<AnyFiles>(gltf_name(bytes), bytes, "a.")));
    scene.add_bundle<level3d::FirstPersonBundle>();
    maps::load(scene, gltf_name(bytes));
    step_and_draw(scene);
}

void read_sound(std::string_view bytes) {
    const auto files = std::make_shared<MemoryFilesystem>();
    files->write("a.wav", bytes);
    Assets assets(files);
    SoundDecoder decoder(*assets.load<Sound>("a.wav"), "a.wav");
    std::array<StereoFrame, 512> frames{};
    const std::size_t count = decoder.read(frames);
    for (const StereoFrame& frame : std::span(frames).first(count))
        require(std::isfinite(frame.left) && std::isfinite(frame.right), "a sample is a number");
    if (decoder.seek(static_cast<std::int64_t>(count / 2))) decoder.read(frames);
}

void read_text(std::string_view bytes) {
    static const Scene scene(quiet());
    for (const bool markup : {false, true}) {
        const ui::TextLayout layout = ui::lay_out(scene, bytes, {.width = 60, .markup = markup});
        require(layout.offset_at(layout.caret(bytes.size() / 2)) <= bytes.size(), "a caret is inside its text");
        layout.each_box(bytes.size() / 3, bytes.size(),
                        [](const Rect& box) { require(box.size.x >= 0, "a box has a size"); });
    }
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t next = ui::next_cluster(bytes, at);
        require(next > at && ui::previous_cluster(bytes, next) < next, "the caret moves");
        at = next;
    }
    require(ui::previous_word(bytes, ui::next_word(bytes, 0)) <= bytes.size(), "a word is inside its text");
}

} // namespace septet::fuzz
