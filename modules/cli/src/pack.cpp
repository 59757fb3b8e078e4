#include "arguments.hpp"
#include "commands.hpp"
#include "tools.hpp"

#include <septet/runner.hpp>
#include <septet/sdl/folders.hpp>

namespace septet::cli {

int pack(int argc, char** argv) {
    std::string folder = ".";
    std::string out;
    std::string target = "linux";
    CLI::App app("Makes an archive of a game that is written in Lisp, which runs with nothing installed.", argv[0]);
    app.add_option("FOLDER", folder, "The one that has its main.lisp")->capture_default_str();
    add_target_option(app, target);
    app.add_option("--out", out, "Where the archive goes; by default FOLDER/build")->type_name("DIR");
    if (!parse_arguments(app, argc, argv)) return 0;

    std::vector<std::string> trial{argv[0], "--headless", "--frames", "0"};
    if (runner::run_folder(static_cast<int>(trial.size()), as_argv(trial).data(), folder) != 0) return 1;

    const std::string game = real_path(folder);
    if (out.empty()) out = game + "/build";
    if (target != "linux") hand_over_to_target("pack", target, folder, {"--out=" + out});
    hand_over_to("septet-pack",
                 {path_beside(sdl::executable_path("septet"), "septet-player"), out, game_name(folder), game});
}

} // namespace septet::cli
