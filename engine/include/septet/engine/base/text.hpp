#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace septet {

/// A text file's bytes as UTF-8 without a byte-order mark, whether it was saved as UTF-8 or as UTF-16.
/// Throws `file: cause` for UTF-16 with no such mark.
std::string decode_text(std::string_view bytes, std::string_view file = "text");
/// The bytes that base64 text stands for; blanks and `=` are skipped. Empty if it has any other character.
std::optional<std::string> from_base64(std::string_view text);

/// The character that starts at `text[at]`, moving `at` past it. Each byte of invalid UTF-8 gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& at);
bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t character);

/// Lower case for ASCII letters, in any locale.
std::string to_lower(std::string_view text);

/// A name in lower case and without white space, `_` or `-`, for loose comparison. `Air Jumps` gives `airjumps`.
std::string folded_name(std::string_view name);
/// Whether both have the same `folded_name`. It allocates nothing.
bool same_name(std::string_view a, std::string_view b);

/// Parses the whole of `text` as a number, in any locale. Empty if it is not a number, is out of range or is not
/// finite. `Number` is `float`, `double`, or a signed or unsigned `int`, `long` or `long long`.
template <class Number> std::optional<Number> parse_number(std::string_view text);

} // namespace septet
