#pragma once

#include <septet/engine/states/state.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace septet {

/// A flag or positional argument of a game's own: `{"--players", &players, "How many play"}`.
struct Argument {
    /// A flag if it starts with `--`; otherwise positional, as `MAP`.
    std::string name;
    /// Filled before the setup runs, and left alone if the argument is not given. A `bool` is a flag with no value. A
    /// list takes a flag as often as it is given, or all the positional arguments that are left.
    std::variant<bool*, int*, float*, std::string*, std::vector<std::string>*> value;
    std::string help{};
    bool required = false;
    std::vector<std::string> choices{}; ///< If there are any, the value must be one of them.
};

struct AppOptions {
    std::string title = "Septet";     ///< Of the window, and the name of the save folder if it is set.
    std::string description{};        ///< For `--help`.
    glm::ivec2 window_size{960, 540}; ///< Also the size of a headless screenshot.
    bool fullscreen = false;
    bool vsync = true;
    int steps_a_second = 60;
    std::vector<Argument> arguments{};
    bool headless = false;                 ///< For a tool: as if `--headless` were always given.
    std::optional<std::uint64_t> frames{}; ///< How many steps to make if there is neither `--frames` nor `--input`.
    std::string folder{};       ///< If it is set, the assets are there, and no file outside it can be read as one.
    bool touch_controls = true; ///< Whether a web page shows a stick and buttons once it is touched.
    /// With `rollback`: the memory of the snapshots that let the inspector's timeline go back at once.
    std::size_t snapshot_megabytes = 256;
    std::string version{}; ///< With `net`: a machine with another is refused.
    std::string relay{};   ///< With `net`: the address for a lobby, and the default of `--relay`.
};

/// Where this program's assets are looked for: where it is built, where it is installed, beside it, and in the working
/// directory. Those that do not exist are left out.
std::vector<std::string> asset_folders(std::string_view argv0);

/// Runs a game until its last state ends or its window is closed, as the command line asks; docs/app.md has the flags.
/// `setup` is a scene's setup or a routine. Gives `main`'s result: 0, or 1 after printing what was thrown.
int run(int argc, char** argv, const AppOptions& options, const StateSetup& setup) noexcept;

} // namespace septet
