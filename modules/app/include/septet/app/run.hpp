#pragma once

#include <septet/engine/states/state.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace septet {

/// A game's own flag or positional argument: `{"--players", &players, "How many play"}`.
struct Argument {
    /// A name that starts with `--` makes a flag. Any other name, such as `MAP`, makes a positional argument.
    std::string name;
    /// The variable to fill before the setup runs. It is left alone if the argument is not given. A `bool` is a flag
    /// with no value. A vector takes each use of a repeated flag, or all the remaining positional arguments.
    std::variant<bool*, int*, float*, std::string*, std::vector<std::string>*> value;
    std::string help{};
    bool required = false;
    std::vector<std::string> choices{}; ///< Unless this is empty, the value must be one of these.
};

struct AppOptions {
    std::string title = "Septet";     ///< The window's title. Unless it is the default, it names the save folder.
    std::string description{};        ///< The first line of `--help`; by default the title.
    glm::ivec2 window_size{960, 540}; ///< Also the size of a headless screenshot.
    bool fullscreen = false;
    bool vsync = true;
    int steps_a_second = 60;
    std::vector<Argument> arguments{};
    bool headless = false;                 ///< Never open a window, as if `--headless` were always given.
    std::optional<std::uint64_t> frames{}; ///< How many steps to make if there is neither `--frames` nor `--input`.
    /// If set, the only folder from which assets can be read, in place of `asset_folders`.
    std::string folder{};
    bool touch_controls = true; ///< Whether a web page shows a stick and buttons after the first touch.
    /// With `rollback`: the memory for the snapshots that let the inspector's timeline go back at once. 0 keeps none.
    std::size_t snapshot_megabytes = 256;
    std::string version{}; ///< With `net`: the game's version. A player with another version cannot join a match.
    std::string relay{};   ///< With `net`: the address of the relay that a lobby uses, and the default of `--relay`.
};

/// The folders in which this program's assets are looked for, in order: `PROGRAM.assets`, `../share/PROGRAM`, the
/// program's own folder and the working directory. Folders that do not exist are left out.
std::vector<std::string> asset_folders(std::string_view argv0);

/// Runs a game until its last state ends or its window is closed, as the command line asks; docs/app.md has the flags.
/// `setup` is a scene's setup or a routine. Returns `main`'s result: 0; 1 after printing an error; or 128 plus the
/// signal's number if a headless run was interrupted.
int run(int argc, char** argv, const AppOptions& options, const StateSetup& setup) noexcept;

} // namespace septet
