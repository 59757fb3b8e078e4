#include <septet/ui/text.hpp>

#include "../unicode.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

Rect box_of(const TextLayout& layout, const Letter& letter) {
    return {letter.position, {layout.style.font->advance(letter.code, U' ') * layout.style.scale, layout.line_height}};
}

std::size_t end_of(const Letter& letter) {
    std::string bytes;
    append_utf8(bytes, letter.code);
    return letter.offset + bytes.size();
}

} // namespace

glm::vec2 TextLayout::caret(std::size_t offset) const {
    if (letters.empty()) return {};
    const auto found = std::ranges::lower_bound(letters, offset, {}, &Letter::offset);
    if (found != letters.end()) return found->position;
    return {box_of(*this, letters.back()).right(), letters.back().position.y};
}

std::size_t TextLayout::offset_at(glm::vec2 point) const {
    if (letters.empty()) return 0;
    const float row = std::clamp(std::floor(point.y / line_height), 0.0F, static_cast<float>(lines - 1));
    for (const Letter& letter : letters) {
        const auto line = static_cast<float>(letter.line);
        if (line > row || (line == row && point.x < box_of(*this, letter).center().x)) return letter.offset;
    }
    return end_of(letters.back());
}

void TextLayout::each_box(std::size_t from, std::size_t to, FunctionRef<void(const Rect&)> use) const {
    for (const Letter& letter : letters) {
        if (letter.offset >= from && letter.offset < to) use(box_of(*this, letter));
    }
}

std::size_t next_cluster(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return text.size();
    Clusters clusters;
    clusters.extended_by(next_character(text, offset));
    for (std::size_t next = offset; next < text.size() && clusters.extended_by(next_character(text, next));)
        offset = next;
    return offset;
}

std::size_t previous_cluster(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    std::size_t start = 0;
    for (std::size_t next = 0; next < offset; next = next_cluster(text, next)) start = next;
    return start;
}

std::size_t next_word(std::string_view text, std::size_t offset) {
    return std::min(text.find(' ', text.find_first_not_of(' ', offset)), text.size());
}

std::size_t previous_word(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t end = before.find_last_not_of(' ');
    return end == std::string_view::npos ? 0 : before.rfind(' ', end) + 1;
}

} // namespace septet::ui
