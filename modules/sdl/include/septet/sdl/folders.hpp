#pragma once

#include <string>
#include <string_view>

namespace septet::sdl {

/// The user's folder for a game's saves, such as `~/.local/share/septet/Jam`. Makes the folder if it is missing, and
/// throws if that fails. No two titles share a folder. If the title is empty or the default, "Septet", the folder is
/// named after the program; `argv0` is as for `executable_path`. If Septet 0.1.0 used another folder for this title,
/// the new folder starts as a copy of that one.
std::string save_folder(std::string_view title, std::string_view argv0 = {});

/// The running program's file, with links followed. `argv0` is used on systems that cannot tell it.
std::string executable_path(std::string_view argv0);

} // namespace septet::sdl
