#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace septet::cli {

/// As `main` and `execv` take them.
std::vector<char*> as_argv(std::vector<std::string>& words);

/// The program of that name beside this one, such as `septet-pack`, takes this one's place.
[[noreturn]] void hand_over_to(std::string_view tool, std::vector<std::string> arguments);

/// The same for `septet-target`, with an action such as `pack` for the game in a folder.
[[noreturn]] void hand_over_to_target(const std::string& action, const std::string& target, const std::string& folder,
                                      const std::vector<std::string>& more);

/// What a game in that folder is called in a pack.
std::string game_name(const std::string& folder);

} // namespace septet::cli
