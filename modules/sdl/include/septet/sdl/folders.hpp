#pragma once

#include <string>
#include <string_view>

namespace septet::sdl {

/// The user's folder for a game's saves, such as `~/.local/share/septet/Jam`. It is made if it is missing; throws if
/// that fails. No two titles share a folder. A game with an empty title or the default one, "Septet", goes by the name
/// of its program; `argv0` is as for `executable_path`. A new folder starts as a copy of the one that 0.1.0 used.
std::string save_folder(std::string_view title, std::string_view argv0 = {});

/// The running program's file, with links followed. `argv0` gives its name where the system does not.
std::string executable_path(std::string_view argv0);

} // namespace septet::sdl
