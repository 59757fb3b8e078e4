#include <septet/runner.hpp>

#include <septet/app/run.hpp>
#include <septet/engine/platform/disk_path.hpp>
#include <septet/feedback/sounds.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <cstdio>

namespace septet::runner {
namespace {

/// `game.json`: what must be known before the window opens.
struct GameFile {
    AppOptions options;

    void visit(IVisitor& v) {
        v.version(1);
        v.field("title", options.title);
        v.field("window_size", options.window_size, {.min = 1, .max = 16384});
        v.field("fullscreen", options.fullscreen);
        v.field("vsync", options.vsync);
        v.field("touch_controls", options.touch_controls);
        v.field("version", options.version);
        v.field("relay", options.relay);
        v.field("steps_a_second", options.steps_a_second, {.min = 1, .max = 1000});
    }
};

AppOptions options_of(const std::string& folder) {
    const DiskFilesystem disk;
    const std::string main = path_beside(folder + '/', main_file);
    if (!disk.exists(main)) throw Error(main + ": no such file; septet new DIR --kit lisp starts a game");
    GameFile game{{.title = path_text(disk_path(real_path(folder)).filename()), .folder = folder}};
    const std::string file = path_beside(main, "game.json");
    if (disk.exists(file)) read_value(parse_json(disk.read(file), file), game, {.file = file});
    return game.options;
}

/// What each scene of the game has before its script.
void prepare(Scene& scene, const std::function<void(std::string_view)>& report) {
    auto& settings = scene.singleton<lisp::ScriptSettings>();
    settings.report = report;
    settings.prepare_state = [report](Scene& next) { prepare(next, report); };
    offer_bundles(scene);
    scene.add_bundle<ui::UiBundle>();
    scene.add_bundle<feedback::SoundBundle>();
}

} // namespace

void set_up(Scene& scene) {
    prepare(scene, {});
    lisp::set_up(scene, main_file);
}

int run_folder(int argc, char** argv, const std::string& folder) noexcept {
    try {
        bool failed = false;
        const int status = run(argc, argv, options_of(folder), [&failed](Scene& scene) {
            prepare(scene, [&failed, warn = scene.services().warn](std::string_view error) {
                failed = true;
                warn(error);
            });
            lisp::set_up(scene, main_file);
        });
        return status == 0 && failed ? 1 : status;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

int run_own_assets(int argc, char** argv) noexcept {
    return run_folder(argc, argv, asset_folders(argc > 0 ? argv[0] : "").front());
}

} // namespace septet::runner
