#include "arguments.hpp"
#include "commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/camera2d.hpp>
#include <septet/maps/inspect.hpp>
#include <septet/pixel/pixel_bundle.hpp>
#include <septet/sdl/window.hpp>

#include <fmt/format.h>

namespace septet::cli {
namespace {

/// A map may be larger than any texture, so it is drawn in pieces. Every OpenGL allows this size.
constexpr int largest_piece = 1024;

Image draw_part_of_world(Scene& scene, const IntRect& part) {
    Image picture(part.size);
    const glm::ivec2 piece_size = glm::min(part.size, largest_piece);
    scene.singleton<Screen>() = {.size = piece_size, .background = colors::transparent};
    const auto renderer = sdl::create_offscreen_renderer(piece_size);
    const auto target = renderer->create_target(piece_size, {});
    for (int top = 0; top < part.size.y; top += piece_size.y) {
        for (int left = 0; left < part.size.x; left += piece_size.x) {
            const glm::ivec2 corner(left, top);
            scene.singleton<Camera2D>() = {.scroll = part.position + corner, .cut = true};
            renderer->begin_pass({.target = target.get(), .clear_color = colors::transparent});
            scene.render(*renderer, {.target = target.get()});
            const Image piece = renderer->read_pixels(target.get());
            const glm::ivec2 used = glm::min(piece_size, part.size - corner);
            for (int y = 0; y < used.y; ++y) std::copy_n(&piece.at({0, y}), used.x, &picture.at({left, top + y}));
        }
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

    Scene scene;
    scene.add_bundle<pixel::PixelBundle>();
    const IntRect part = maps::load_picture(scene, file, level);
    if (part.empty()) throw Error(fmt::format("{}: the map has no cells, so there is nothing to draw", file));
    if (std::max(part.size.x, part.size.y) > Image::max_side ||
        std::int64_t{part.size.x} * part.size.y > Image::max_pixels) {
        throw Error(fmt::format("{}: a picture of {} x {} is past the limit of {} pixels on a side and {} in all", file,
                                part.size.x, part.size.y, Image::max_side, Image::max_pixels));
    }
    scene.assets().files().write(output, draw_part_of_world(scene, part).to_png());
    return 0;
}

} // namespace septet::cli
