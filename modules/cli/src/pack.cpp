#include "arguments.hpp"
#include "commands.hpp"
#include "program_name.hpp"

#include <septet/runner.hpp>
#include <septet/sdl/folders.hpp>

#include <cstdio>
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace septet::cli {
namespace {

/// As `main` and `execv` take them.
std::vector<char*> as_argv(std::vector<std::string>& words) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    return argv;
}

} // namespace

int pack(int argc, char** argv) {
    std::string folder = ".";
    std::string out;
    CLI::App app("Makes an archive of a game that is written in Lisp, which runs with nothing installed.", argv[0]);
    app.add_option("FOLDER", folder, "The one that has its main.lisp")->capture_default_str();
    app.add_option("--out", out, "Where the archive goes; by default FOLDER/build")->type_name("DIR");
    if (!parse_arguments(app, argc, argv)) return 0;

    std::vector<std::string> trial{argv[0], "--headless", "--frames", "0"};
    if (runner::run_folder(static_cast<int>(trial.size()), as_argv(trial).data(), folder) != 0) return 1;

    const std::string program = sdl::executable_path("septet");
    const std::string game = std::filesystem::canonical(folder).string();
    std::vector<std::string> words{path_beside(program, "septet-pack"), path_beside(program, "septet-player"),
                                   out.empty() ? game + "/build" : out,
                                   program_name(std::filesystem::path(game).filename().string()), game};
    std::fflush(stdout);
    ::execv(words[0].c_str(), as_argv(words).data());
    throw Error(fmt::format("{}: {}; install Septet again", words[0], std::strerror(errno)));
}

} // namespace septet::cli
