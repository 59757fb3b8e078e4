#pragma once

#include <septet/engine/data/value.hpp>

namespace septet {

/// How deep the lists and objects of a JSON file may nest.
inline constexpr int max_json_depth = 200;

/// Reads JSON in UTF-8 or in UTF-16 with a byte-order mark, with or without comments and trailing commas.
/// Throws `file:line: cause`, also if an object has a key twice. Every value knows its line.
Value parse_json(std::string_view text, std::string_view file);

/// The next bracket, comma, colon, quoted text or word in UTF-8 JSON from `at` on, as a view of `text`, for a tool that
/// edits a file in place. It skips blanks and comments, checks nothing, and moves `at` past the token. Empty at the
/// end.
std::string_view next_json_token(std::string_view text, std::size_t& at);

enum class JsonStyle : std::uint8_t { indented, one_line };

/// Equal values give equal bytes, in any locale. JSON has no infinity or NaN, so they are written as the texts
/// "inf", "-inf" and "nan", which `read_value` takes back.
std::string to_json(const Value& value, JsonStyle style = JsonStyle::indented);

} // namespace septet
