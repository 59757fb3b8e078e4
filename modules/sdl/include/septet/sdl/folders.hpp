#pragma once

#include <string>
#include <string_view>

namespace septet::sdl {

/// The user's folder for a game's saves, such as `~/.local/share/septet/Jam`. It is made if it is missing; throws if
/// that fails. Characters that a folder's name cannot have become `_`.
std::string save_folder(std::string_view game);

/// The running program's file, with links followed. `argv0` gives its name where the system does not.
std::string executable_path(std::string_view argv0);

} // namespace septet::sdl
