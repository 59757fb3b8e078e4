#pragma once

#include <septet/engine/base/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace septet::cli {

/// For a subcommand that runs no game. False if it has only printed its help; throws if an argument is wrong.
inline bool parse_arguments(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", app.help());
        return false;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see {} --help", error.what(), argv[0]));
    }
}

inline void add_target_option(CLI::App& app, std::string& target) {
    app.add_option("--target", target, "Where it is to run")
        ->check(CLI::IsMember({"linux", "web", "windows"}))
        ->capture_default_str();
}

} // namespace septet::cli
