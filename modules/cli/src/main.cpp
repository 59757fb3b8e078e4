#include "commands.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstdio>
#include <vector>

namespace septet::cli {
namespace {

struct Command {
    std::string name;
    std::string_view summary;
    int (*main)(int argc, char** argv);
};

/// Those whose modules were built.
std::vector<Command> built_commands() {
    return {
#ifdef SEPTET_COMMAND_NEW
        {"new", "Start a game from a kit", new_project},
#endif
#ifdef SEPTET_COMMAND_RUN
        {"run", "Play a game that is written in Lisp", run_game},
#endif
#ifdef SEPTET_COMMAND_PACK
        {"pack", "Make an archive of such a game, to share", pack},
#endif
#ifdef SEPTET_COMMAND_PLAY
        {"play", "Play a Tiled or LDtk map or a glTF level, with no code", play},
#endif
#ifdef SEPTET_COMMAND_MAP
        {"map", "Inspect or draw a map", map},
#endif
#ifdef SEPTET_COMMAND_MODEL
        {"model", "Draw a glTF model", model},
#endif
#ifdef SEPTET_COMMAND_SCRIPT
        {"script", "Run a script", script},
#endif
#ifdef SEPTET_COMMAND_BAKE
        {"bake", "Turn a 3D model into a sprite sheet", bake},
#endif
#ifdef SEPTET_COMMAND_CHECK
        {"check", "Find the mistakes in a game's files", check},
#endif
#ifdef SEPTET_COMMAND_RELAY
        {"relay", "Serve the rooms of online matches", relay},
#endif
    };
}

void print_usage(std::FILE* stream, const std::vector<Command>& commands) {
    fmt::print(stream, "The Septet game engine's tools.\nUsage: septet COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (const Command& command : commands) fmt::print(stream, "  {:<10}{}\n", command.name, command.summary);
    fmt::print(stream, "\n`septet COMMAND --help` tells more of each, and `septet --version` gives the version.\n");
}

int dispatch(int argc, char** argv) {
    const std::vector<Command> commands = built_commands();
    if (argc < 2) {
        print_usage(stderr, commands);
        return 1;
    }
    const std::string_view asked = argv[1];
    if (asked == "--help" || asked == "-h") {
        print_usage(stdout, commands);
        return 0;
    }
    if (asked == "--version") {
        fmt::print("septet {}\n", SEPTET_VERSION);
        return 0;
    }

    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == asked) {
            std::string program = "septet " + command.name;
            std::vector<char*> arguments(argv + 1, argv + argc + 1);
            arguments.front() = program.data();
            return command.main(argc - 1, arguments.data());
        }
        names.push_back(command.name);
    }
    const std::string hint = did_you_mean(asked, names);
    throw Error(fmt::format("septet: no command \"{}\"{}", asked, hint.empty() ? "; see septet --help" : hint));
}

} // namespace
} // namespace septet::cli

int main(int argc, char** argv) {
    try {
        return septet::cli::dispatch(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
