#include "arguments.hpp"
#include "commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/platform/guarded_disk.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/maps/inspect.hpp>
#include <septet/pixel/pixel_bundle.hpp>
#include <septet/sdl/window.hpp>
#include <septet/tiles/tilemap.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::cli {
namespace {

/// A map may be larger than any texture, so it is drawn in pieces. Every OpenGL allows this size.
constexpr int largest_piece = 1024;

Image draw_part_of_world(Scene& scene, IRenderer& renderer, const IntRect& part) {
    Image picture(part.size);
    const glm::ivec2 piece_size = scene.singleton<Screen>().size;
    const auto target = renderer.create_target(piece_size, {});
    for (int top = 0; top < part.size.y; top += piece_size.y) {
        for (int left = 0; left < part.size.x; left += piece_size.x) {
            const glm::ivec2 corner(left, top);
            scene.singleton<Camera2D>() = {.scroll = part.position + corner, .cut = true};
            renderer.begin_pass({.target = target.get(), .clear_color = colors::transparent});
            scene.render(renderer, {.target = target.get()});
            const Image piece = renderer.read_pixels(target.get());
            const glm::ivec2 used = glm::min(piece_size, part.size - corner);
            for (int y = 0; y < used.y; ++y) std::copy_n(&piece.at({0, y}), used.x, &picture.at({left, top + y}));
        }
    }
    return picture;
}

/// As Tiled blends: where nothing lies under a pixel, it shows as it is.
Color blended(Color under, Color over, Blend blend) {
    const auto premultiplied = [](glm::vec4 color) { return glm::vec4(glm::vec3(color) * color.w, color.w); };
    if (over.a == 0) return under;
    const glm::vec4 below = premultiplied(under.to_floats());
    const glm::vec4 above = premultiplied(over.to_floats());
    glm::vec4 sum = above + below * (1 - above.w);
    if (blend == Blend::add) sum = glm::min(above + below, 1.0F);
    if (blend == Blend::multiply) sum = above * below + above * (1 - below.w) + below * (1 - above.w);
    return Color::from_floats({glm::vec3(sum) / sum.w, sum.w});
}

/// The renderer adds to and multiplies only what is there, which on a screen is everywhere. A picture has holes, so
/// each layer of those modes is drawn apart.
Image draw_layers(Scene& scene, const IntRect& part) {
    const glm::ivec2 piece_size = glm::min(part.size, largest_piece);
    scene.singleton<Screen>() = {.size = piece_size, .background = colors::transparent};
    const auto renderer = sdl::create_offscreen_renderer(piece_size);
    auto& tilemap = scene.singleton<Tilemap>();
    std::vector<TileLayer> all = std::exchange(tilemap.layers, {});
    auto next = all.begin();
    const auto draw_next_run = [&] {
        while (next != all.end() && next->style.blend == Blend::alpha) tilemap.layers.push_back(std::move(*next++));
        return draw_part_of_world(scene, *renderer, part);
    };
    Image picture = draw_next_run();
    tilemap.background = colors::transparent;
    while (next != all.end()) {
        tilemap.layers.clear();
        const Blend blend = std::exchange(next->style.blend, Blend::alpha);
        if (blend != Blend::alpha) tilemap.layers.push_back(std::move(*next++));
        const Image over = blend == Blend::alpha ? draw_next_run() : draw_part_of_world(scene, *renderer, part);
        std::ranges::transform(picture.pixels(), over.pixels(), picture.pixels().begin(),
                               [&](Color below, Color above) { return blended(below, above, blend); });
    }
    return picture;
}

} // namespace

int map(int argc, char** argv) {
    std::string file;
    std::string output;
    std::string level;
    CLI::App app("Draws a Tiled map or world, or a level of an LDtk project, as its editor exports it.", argv[0]);
    app.add_option("FILE", file, "The map, world or project")->required();
    app.add_option("--png", output, "The picture to write")->required()->type_name("OUT");
    app.add_option("--level", level, "One level of a project, or one map of a world")->type_name("NAME");
    if (!parse_arguments(app, argc, argv)) return 0;

    Scene scene({.files = std::make_shared<GuardedDisk>(std::vector<OutputFile>{{"--png", output}})});
    scene.add_bundle<pixel::PixelBundle>();
    const IntRect part = maps::load_picture(scene, file, level);
    if (part.empty()) throw Error(fmt::format("{}: the map has no cells, so there is nothing to draw", file));
    if (std::max(part.size.x, part.size.y) > Image::max_side ||
        std::int64_t{part.size.x} * part.size.y > Image::max_pixels) {
        throw Error(fmt::format("{}: a picture of {} x {} is past the limit of {} pixels on a side and {} in all", file,
                                part.size.x, part.size.y, Image::max_side, Image::max_pixels));
    }
    scene.assets().files().write(output, draw_layers(scene, part).to_png());
    return 0;
}

} // namespace septet::cli
