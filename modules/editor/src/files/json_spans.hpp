#pragma once

#include <string_view>
#include <vector>

// Where things stand in JSON text that `parse_json` has accepted, comments and trailing commas included.
namespace septet::editor {

/// A member of an object or an element of a list.
struct JsonItem {
    std::size_t begin = 0; ///< Of its key, or if it has none, of its value.
    std::size_t value = 0;
    std::size_t end = 0;
    std::size_t comma = std::string_view::npos; ///< The one after it.
};

/// The next place that is no space or comment.
std::size_t skip_json_blanks(std::string_view text, std::size_t at);
/// Just after the value that starts at `at`.
std::size_t skip_json_value(std::string_view text, std::size_t at);
/// Those of the object or list that is all of `text`.
std::vector<JsonItem> json_items(std::string_view text);

} // namespace septet::editor
