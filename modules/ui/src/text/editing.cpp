#include <septet/ui/text.hpp>

#include "unicode.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace septet::ui {
namespace {

std::span<const Letter> letters_on(const TextLayout& layout, std::size_t line) {
    return std::ranges::equal_range(layout.letters, static_cast<int>(line), {}, &Letter::line);
}

/// The x of a caret before the line's letter `next`, which may be one past its last. Where two directions meet, the
/// caret stays with the text that is nearer to the paragraph's level, so that each offset has a place of its own.
float caret_x(const TextLine& line, std::span<const Letter> letters, std::size_t next) {
    const auto edge = [](const Letter& letter, bool leading) {
        return letter.position.x + ((letter.level % 2 == 0) == leading ? 0 : letter.advance);
    };
    if (next == 0) return line.right_to_left ? line.right : line.left;
    if (next == letters.size()) return line.right_to_left ? line.left : line.right;
    return letters[next - 1].level < letters[next].level ? edge(letters[next - 1], false) : edge(letters[next], true);
}

struct WordSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<WordSpan> words_of(std::string_view text) {
    std::u32string bases; // one code for each cluster
    std::vector<std::size_t> offsets;
    for (std::size_t offset = 0; offset < text.size(); offset = next_cluster(text, offset)) {
        offsets.push_back(offset);
        std::size_t at = offset;
        bases += next_character(text, at);
    }
    offsets.push_back(text.size());
    const std::vector<bool> breaks = word_breaks(bases);
    std::vector<WordSpan> words;
    for (std::size_t first = 0, last = 0; last < bases.size(); ++last) {
        if (!breaks[last] && last + 1 < bases.size()) continue;
        if (std::ranges::any_of(std::u32string_view(bases).substr(first, last + 1 - first), is_part_of_word)) {
            words.push_back({offsets[first], offsets[last + 1]});
        }
        first = last + 1;
    }
    return words;
}

} // namespace

glm::vec2 TextLayout::caret(std::size_t offset) const {
    if (line_spans.empty()) return {};
    const auto line = std::ranges::upper_bound(line_spans, offset, {}, &TextLine::begin) - 1;
    const auto row = static_cast<std::size_t>(line - line_spans.begin());
    const std::span<const Letter> on_line = letters_on(*this, row);
    const auto next = std::ranges::lower_bound(on_line, offset, {}, &Letter::offset) - on_line.begin();
    return {caret_x(*line, on_line, static_cast<std::size_t>(next)), static_cast<float>(row) * line_height};
}

std::size_t TextLayout::offset_at(glm::vec2 point) const {
    if (line_spans.empty()) return 0;
    const float down = point.y / line_height;
    const auto row = static_cast<std::size_t>(down > 0 ? std::min(down, static_cast<float>(line_spans.size() - 1)) : 0);
    const TextLine& line = line_spans[row];
    const std::span<const Letter> on_line = letters_on(*this, row);
    const bool wrapped = row + 1 < line_spans.size() && line_spans[row + 1].begin == line.end;
    const float x = std::clamp(point.x, line.left, line.right);

    std::size_t nearest = line.begin;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t next = 0; next < on_line.size() + (wrapped ? 0 : 1); ++next) {
        const bool at_end = next == on_line.size();
        if (next > 0 && !at_end && on_line[next].character == on_line[next - 1].character) continue;
        if (const float distance = std::abs(caret_x(line, on_line, next) - x); distance < least) {
            least = distance;
            nearest = at_end ? line.end : on_line[next].offset;
        }
    }
    return nearest;
}

void TextLayout::each_box(std::size_t from, std::size_t to, FunctionRef<void(const Rect&)> use) const {
    auto letter = std::ranges::lower_bound(letters, from, {}, &Letter::offset);
    while (letter != letters.end() && letter->offset < to) {
        const Letter& first = *letter;
        float left = first.position.x;
        float right = left;
        for (; letter != letters.end() && letter->offset < to; ++letter) {
            if (letter->line != first.line || letter->level != first.level) break;
            left = std::min(left, letter->position.x);
            right = std::max(right, letter->position.x + letter->advance);
        }
        use({{left, first.position.y}, {right - left, line_height}});
    }
}

std::size_t next_cluster(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return text.size();
    ClusterBreaks breaks;
    breaks.extended_by(next_character(text, offset));
    for (std::size_t next = offset; next < text.size() && breaks.extended_by(next_character(text, next));) {
        offset = next;
    }
    return offset;
}

std::size_t previous_cluster(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    std::size_t start = 0;
    for (std::size_t next = 0; next < offset; next = next_cluster(text, next)) start = next;
    return start;
}

std::size_t next_word(std::string_view text, std::size_t offset) {
    const std::vector<WordSpan> words = words_of(text);
    const auto found = std::ranges::upper_bound(words, offset, {}, &WordSpan::end);
    return found == words.end() ? text.size() : found->end;
}

std::size_t previous_word(std::string_view text, std::size_t offset) {
    const std::vector<WordSpan> words = words_of(text);
    const auto found = std::ranges::lower_bound(words, offset, {}, &WordSpan::begin);
    return found == words.begin() ? 0 : (found - 1)->begin;
}

} // namespace septet::ui
