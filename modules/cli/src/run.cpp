#include "commands.hpp"
#include "tools.hpp"

#include <septet/runner.hpp>

#include <fmt/format.h>

#include <algorithm>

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
    std::vector<std::string> flags(arguments.begin() + 1, arguments.end() - 1);
    if (const auto flag = std::ranges::find(flags, "--target"); flag != flags.end()) {
        const std::string target = flag + 1 != flags.end() ? flag[1] : "";
        if (target != "web" && target != "windows") throw Error("--target is web or windows");
        flags.erase(flag, flag + 2);
        flags.insert(flags.begin(), "--");
        hand_over_to_target("run", target, folder, flags);
    }
    return runner::run_folder(static_cast<int>(arguments.size()) - 1, arguments.data(), folder);
}

} // namespace septet::cli
