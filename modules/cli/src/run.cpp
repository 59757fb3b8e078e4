#include "arguments.hpp"
#include "commands.hpp"
#include "tools.hpp"

#include <septet/runner.hpp>

#include <fmt/format.h>

namespace septet::cli {

/// The folder comes before the flags, since what it holds decides how the window opens.
int run_game(int argc, char** argv) {
    std::vector<char*> arguments(argv, argv + argc + 1);
    std::string folder = ".";
    if (argc > 1 && argv[1][0] != '-') {
        folder = argv[1];
        arguments.erase(arguments.begin() + 1);
        if (normalize_path(folder) == path_beside(folder, runner::main_file)) folder = path_beside(folder, ".");
        if (folder.empty()) folder = ".";
    }
    if (argc > 1 && (argv[1] == std::string_view("--help") || argv[1] == std::string_view("-h"))) {
        fmt::print("Plays the main.lisp of a folder, by default the working one.\nUsage: septet run [FOLDER] [--target "
                   "web|windows] [OPTIONS]\n\n"
                   "The options are every game's, which `septet run FOLDER --help` lists.\n");
        return 0;
    }
    std::string target = "linux";
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    add_target_option(app, target);
    parse_arguments(app, static_cast<int>(arguments.size()) - 1, arguments.data());

    std::vector<std::string> words = app.remaining();
    if (target != "linux") {
        words.insert(words.begin(), "--");
        hand_over_to_target("run", target, folder, words);
    }
    words.insert(words.begin(), argv[0]);
    return runner::run_folder(static_cast<int>(words.size()), as_argv(words).data(), folder);
}

} // namespace septet::cli
