#pragma once

#include <cstdint>
#include <string>

namespace septet {

// clang-format off
/// An editing key in a text field. `type` also stands for a paste. `compose` gives an input method's unfinished text,
/// which replaces the unfinished text that it gave before. The last four are Enter, Escape, Tab and Shift+Tab.
enum class Edit : std::uint8_t {
    type, compose,
    left, right, word_left, word_right, home, end,
    select_left, select_right, select_word_left, select_word_right, select_home, select_end, select_all,
    backspace, del, backspace_word, copy, cut,
    accept, cancel, next, previous,
};
// clang-format on

struct TextEdit {
    Edit kind = Edit::type;
    std::string text{}; ///< UTF-8, for `type` and `compose`.
};

} // namespace septet
