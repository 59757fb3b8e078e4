#pragma once

#include <septet/engine/data/value.hpp>

namespace septet::lisp {

/// How deep a script's brackets may nest.
inline constexpr int max_nesting = 128;

/// Parses a script into a JSON list of forms, each of which knows its line. A name becomes a string, `"text"` and `'x`
/// become `["quote", ...]`, and `{key value}` becomes an object. If `file` ends in `.json`, the text is read as JSON in
/// that shape. Throws `file:line: cause`.
Value parse(std::string_view text, std::string_view file);

} // namespace septet::lisp
