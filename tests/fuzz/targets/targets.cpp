#include "targets.hpp"

#include "media.hpp"
#include "messages.hpp"
#include "setup.hpp"

#include <septet/engine.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/lisp.hpp>
#include <septet/maps.hpp>
#include <septet/pixel.hpp>

namespace septet::fuzz {
namespace {

void read_lisp(std::string_view bytes) {
    Scene scene(quiet());
    scene.singleton<lisp::ScriptSettings>() = {
        .max_steps = 20'000, .max_memory = 4 << 20, .max_routines = 50, .print = [](std::string_view) {}};
    const std::string_view file = bytes.starts_with('[') ? "a.json" : "a.lisp";
    scene.assets().files().write(file, bytes);
    lisp::load(scene, file);
    step_and_draw(scene);
    scene.assets().files().write(file, bytes.substr(bytes.find('\n') + 1));
    scene.assets().reload_changed();
    scene.step();
}

void read_input(std::string_view bytes) {
    const Recording recording = Recording::parse(bytes, "a.input");
    const std::string text = recording.to_text();
    try {
        require(Recording::parse(text, "again.input").to_text() == text, "a recording reads as it was written");
    } catch (const Error& error) {
        require(false, error.what());
    }
    Input input;
    input.play(recording);
    for (int frame = 0; frame < 50; ++frame) input.advance();
}

struct Belongings {
    int value = 0;
    std::string text{};
    EntityId target{};
    std::optional<Color> color{};
    std::vector<glm::vec2> points{};

    void visit(IVisitor& v) {
        v.field("value", value);
        v.field("text", text);
        v.field("target", target);
        v.field("color", color);
        v.field("points", points);
    }
};

/// A saved game, a scene file or a prefab file.
void read_save(std::string_view bytes) {
    Scene scene(quiet());
    scene.add_bundle<CoreBundle>();
    for (const char* name : {"Number", "Words", "Link"}) {
        scene.components().define(
            name,
            {.size = sizeof(Belongings),
             .alignment = alignof(Belongings),
             .construct = [](void* at) { ::new (at) Belongings(); },
             .visit = [](void* at, IVisitor& v) { v.value(*static_cast<Belongings*>(at)); },
             .destroy = [](void* at) { std::destroy_at(static_cast<Belongings*>(at)); },
             .move = [](void* to, void* from) { ::new (to) Belongings(std::move(*static_cast<Belongings*>(from))); }});
    }
    if (bytes.find("septet_scene") != std::string_view::npos) {
        read_scene(scene, parse_json(bytes, "a.json"), "a.json");
        write_scene(scene);
    } else if (bytes.find("prefabs") != std::string_view::npos) {
        scene.assets().files().write("a.json", bytes);
        load_prefabs(scene, "a.json");
        for (const std::string& name : scene.prefabs().names()) scene.spawn_prefab(name);
    } else {
        scene.services().saves->write("a.save.json", bytes);
        load_game(scene, "a");
        for (const char* object : {"chest", "ghost", "coin"}) {
            Entity& entity = scene.spawn();
            entity.add<Origin>({"cave.tmx", object});
            entity.add<Persistent>({.components = {"Number"}, .position = true});
        }
        enter_map(scene, "cave.tmx");
        save_game(scene, "b");
    }
    step_and_draw(scene);
}

void read_map(std::string_view file, std::string_view bytes) {
    Scene scene(quiet(std::make_shared<AnyFiles>(file, bytes)));
    scene.add_bundle<pixel::PixelBundle>();
    scene.add_bundle<maps::MapsBundle>();
    scene.prefabs().add("player", [](Entity& entity) { entity.add<Player>(); });
    maps::load(scene, file);
    step_and_draw(scene);
}

void read_tiled(std::string_view bytes) {
    read_map(bytes.starts_with('{') ? "a.tmj" : "a.tmx", bytes);
}

void read_ldtk(std::string_view bytes) {
    read_map("a.ldtk", bytes);
}

/// Aseprite's own file, or its export as JSON.
void read_aseprite(std::string_view bytes) {
    const std::string_view file = bytes.starts_with('{') ? "a.json" : "a.aseprite";
    Scene scene(quiet(std::make_shared<AnyFiles>(file, bytes)));
    scene.add_bundle<pixel::PixelBundle>();
    const auto sheet = scene.assets().load<pixel::Sheet>(file);
    for (const pixel::Clip& clip : sheet->clips()) {
        Entity& entity = scene.spawn({20, 20, 0});
        entity.add<pixel::Sprite>({.sheet = sheet});
        entity.add<pixel::Animator>({.clip = clip.name, .speed = 5});
    }
    for (const pixel::Slice& slice : sheet->slices()) {
        scene.spawn().add<pixel::Sprite>({.sheet = sheet, .slice = slice.name});
    }
    step_and_draw(scene);
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{Target{"aseprite", read_aseprite},
                                    Target{"exif", read_exif},
                                    Target{"gltf", read_gltf},
                                    Target{"input", read_input},
                                    Target{"ldtk", read_ldtk},
                                    Target{"level3d", read_level3d},
                                    Target{"lisp", read_lisp},
                                    Target{"match", read_match_messages},
                                    Target{"relay", read_relay_messages},
                                    Target{"saves", read_save},
                                    Target{"sound", read_sound},
                                    Target{"text", read_text},
                                    Target{"tiled", read_tiled}};
    return all;
}

} // namespace septet::fuzz
