#include "gui/line_editor.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>

namespace septet::ui::detail {
namespace {

/// More than any real character has, which keeps a pile of marks from passing as one.
constexpr std::size_t most_bytes_a_character = 64;

/// Valid UTF-8 on one line, with no control codes. It stops soon after `most` bytes.
std::string one_line(std::string_view text, std::size_t most) {
    std::string clean;
    while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
    for (std::size_t at = 0; at < text.size() && clean.size() <= most;) {
        const char32_t code = next_character(text, at);
        if (code == U'\n' || code == U'\t' || code == U'\u2028' || code == U'\u2029') {
            clean += ' ';
        } else if (code >= U' ' && (code < 0x7f || code > 0x9f)) {
            append_utf8(clean, code);
        }
    }
    return clean;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); at = next_cluster(text, at)) ++count;
    return count;
}

/// The first place between two characters at or after the offset.
std::size_t boundary_at(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return text.size();
    return offset == 0 ? 0 : next_cluster(text, previous_cluster(text, offset));
}

} // namespace

LineEditor::LineEditor(std::string& text, Editing& editing, int limit)
    : text_(text), editing_(editing), limit_(static_cast<std::size_t>(std::max(limit, 0))) {
    editing.caret = boundary_at(text, editing.caret);
    editing.mark = boundary_at(text, editing.mark);
}

std::string_view LineEditor::selection() const {
    const auto [first, end] = std::minmax(editing_.caret, editing_.mark);
    return std::string_view(text_).substr(first, end - first);
}

void LineEditor::replace_selection(std::string_view typed) {
    const std::size_t first = std::min(editing_.caret, editing_.mark);
    text_.erase(first, selection().size());
    const std::size_t most = limit_ * most_bytes_a_character;
    const std::string clean = one_line(typed, most);
    const auto fits = [&](std::size_t bytes) {
        return text_.size() + bytes <= most &&
               count_characters(std::string(text_).insert(first, clean, 0, bytes)) <= limit_;
    };
    // Its first character may join the one before it, and its last the one after.
    std::size_t taken = 0;
    const std::size_t room = limit_ + 2 - std::min(count_characters(text_), limit_);
    for (std::size_t i = 0; i < room; ++i) taken = next_cluster(clean, taken);
    while (taken > 0 && !fits(taken)) taken = previous_cluster(clean, taken);
    text_.insert(first, clean, 0, taken);
    editing_.caret = editing_.mark = boundary_at(text_, first + taken);
}

std::size_t LineEditor::goal_of(Edit move) const {
    switch (move) {
    case Edit::left:
    case Edit::select_left:
    case Edit::backspace: return previous_cluster(text_, editing_.caret);
    case Edit::right:
    case Edit::select_right:
    case Edit::del: return next_cluster(text_, editing_.caret);
    case Edit::word_left:
    case Edit::select_word_left:
    case Edit::backspace_word: return previous_word(text_, editing_.caret);
    case Edit::word_right:
    case Edit::select_word_right: return next_word(text_, editing_.caret);
    case Edit::home:
    case Edit::select_home: return 0;
    default: return text_.size();
    }
}

void LineEditor::apply(const TextEdit& edit, IWindow& window) {
    std::size_t& caret = editing_.caret;
    std::size_t& mark = editing_.mark;
    const Edit kind = edit.kind;
    if (kind == Edit::type) {
        editing_.composed.clear();
        replace_selection(edit.text);
    } else if (kind == Edit::compose) {
        editing_.composed = one_line(edit.text, 16 * most_bytes_a_character);
        if (!editing_.composed.empty()) replace_selection("");
    } else if ((kind == Edit::left || kind == Edit::right) && caret != mark) {
        caret = mark = kind == Edit::left ? std::min(caret, mark) : std::max(caret, mark);
    } else if (kind <= Edit::end) {
        caret = mark = goal_of(kind);
    } else if (kind <= Edit::select_all) {
        caret = goal_of(kind);
        if (kind == Edit::select_all) mark = 0;
    } else if (kind <= Edit::backspace_word) {
        if (caret == mark) mark = goal_of(kind);
        replace_selection("");
    } else if (kind <= Edit::cut && caret != mark) {
        window.set_clipboard(selection());
        if (kind == Edit::cut) replace_selection("");
    }
}

} // namespace septet::ui::detail
