#include "arguments.hpp"
#include "commands.hpp"

#include <septet/drawing/bake.hpp>
#include <septet/engine/assets/assets.hpp>
#include <septet/engine/platform/guarded_disk.hpp>

#include <glm/trigonometric.hpp>

namespace septet::cli {

int bake(int argc, char** argv) {
    std::string file;
    std::string out;
    std::string outline;
    float turn = 0;
    float tilt = 30;
    drawing::BakeOptions options;
    drawing::Look& look = options.look;
    std::array sun{look.sun.x, look.sun.y, look.sun.z};

    CLI::App app("Ray-traces a model's clips into a sprite sheet.", argv[0]);
    app.add_option("MODEL", file, "A .gltf or .glb file")->required();
    app.add_option("--out", out, "The sheet to write; its PNG goes beside it")->type_name("SHEET.json")->required();
    app.add_option("--directions", options.directions, "1, 2, 4 or 8")->capture_default_str();
    CLI::Option* size = app.add_option("--size", options.size, "The side of a frame, in pixels")->capture_default_str();
    app.add_option("--scale", options.pixels_per_metre, "Pixels to a metre, so that several models match")
        ->excludes(size);
    app.add_option("--fps", options.frames_a_second, "Frames a second")->capture_default_str();
    app.add_option("--clip", options.clips, "Bake only this clip; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--once", options.once, "A clip that does not loop; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--tilt", tilt, "Degrees to look down: 0 from the side, 90 from above")->capture_default_str();
    app.add_option("--turn", turn, "Degrees to turn a model whose front is not towards +z");
    app.add_option("--sun", sun, "The way to the sun: right, up and towards the viewer")->type_name("X Y Z");
    app.add_flag("!--no-shadows", look.shadows, "The model throws no shadows on itself");
    app.add_option("--bands", look.bands, "Toon shading, with this many levels of light");
    app.add_option("--outline", outline, "A line round the model, such as 201828")->type_name("RRGGBB");
    app.add_option("--colors", options.colors, "Use at most this many colours");
    app.add_option("--samples", look.samples, "Rays along each side of a pixel")->capture_default_str();
    app.add_flag("--soft-edges", look.soft_edges, "Fade the edge into the background");
    if (!parse_arguments(app, argc, argv)) return 0;

    if (path_extension(out) != ".json") throw Error(fmt::format("{}: a sheet's name must end in .json", out));
    if (!outline.empty()) {
        look.outline = Color::parse(outline.starts_with('#') ? outline : '#' + outline);
        if (!look.outline) throw Error(fmt::format("--outline: \"{}\" is not a colour such as 201828", outline));
    }
    look.sun = {sun[0], sun[1], sun[2]};
    options.turn = glm::radians(turn);
    options.tilt = glm::radians(tilt);

    // The sheet's PNG could have the name of the model's own texture.
    const std::string png = out.substr(0, out.rfind('.')) + ".png";
    const auto disk = std::make_shared<GuardedDisk>(std::vector<OutputFile>{{"--out", out}, {"--out", png}});
    Assets assets(disk);
    const Asset<polygon::Model> model = assets.load<polygon::Model>(file);

    drawing::BakedSheet sheet;
    try {
        sheet = drawing::bake(*model, options);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
    sheet.save(*disk, out);
    std::size_t frames = 0;
    for (const drawing::BakedSheet::Clip& clip : sheet.clips) frames += clip.frames.size();
    fmt::print("{}: {} frames of {} x {} pixels, at {:.4g} pixels a metre\n", out, frames, sheet.cell.x, sheet.cell.y,
               sheet.pixels_per_metre);
    return 0;
}

} // namespace septet::cli
