#pragma once

#include <septet/engine/base/function_ref.hpp>

#include <optional>
#include <string>
#include <vector>

namespace septet::editor {

/// The popup of that id, if it is open: a list of names with a search. Enter takes the name typed, or else the first.
std::optional<std::string> show_name_menu(const char* id, std::string& search,
                                          FunctionRef<std::vector<std::string>()> names);

} // namespace septet::editor
