#include <septet/ui/text.hpp>

#include "unicode.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/theme.hpp>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

/// Takes a tag off `text`, which starts just after a `{`, and gives its colour. Anything else is left as text.
std::optional<Color> take_tag(std::string_view& text, const Theme& theme, Color plain) {
    const std::size_t end = text.substr(0, std::string_view("#rrggbbaa}").size()).find('}');
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view tag = text.substr(0, end);
    const std::optional<Color> color = tag.empty()       ? plain
                                       : tag == "accent" ? theme.accent
                                       : tag == "muted"  ? theme.muted
                                                         : Color::parse(tag);
    if (color) text.remove_prefix(end + 1);
    return color;
}

/// Fills in the letters, not yet placed. A line break is among them.
void read_letters(std::string_view text, const Theme& theme, TextLayout& layout) {
    const TextStyle& style = layout.style;
    std::vector<Letter>& letters = layout.letters;
    letters.reserve(text.size());
    Color color = *style.color;
    Clusters clusters;
    const std::size_t bytes = text.size();
    while (!text.empty()) {
        const std::size_t offset = bytes - text.size();
        std::size_t length = 0;
        char32_t code = next_character(text, length);
        text.remove_prefix(length);
        if (code == U'{' && style.markup) {
            if (text.starts_with('{')) {
                text.remove_prefix(1);
            } else if (const std::optional<Color> next = take_tag(text, theme, *style.color)) {
                color = *next;
                continue;
            }
        }
        if (code == U'\t') code = U' ';
        const bool after_letter = !letters.empty() && letters.back().code > U' ';
        const bool extends = clusters.extended_by(code) && after_letter && code > U' ';
        if (code != U'\n' && is_invisible(code)) continue;
        if (extends) {
            const char32_t whole = composed(letters.back().code, code);
            if (whole != 0 && style.font->covers(whole)) {
                letters.back().code = whole;
                continue;
            }
            if (!style.font->covers(code)) continue; // the bare letter reads better than one with a blot on it
        }
        letters.push_back({.code = code,
                           .color = color,
                           .character = extends ? layout.characters - 1 : layout.characters++,
                           .offset = offset});
    }
}

struct LineEnd {
    std::size_t end = 0;  ///< After the last letter that takes room.
    std::size_t next = 0; ///< Where the next line starts.
};

/// Gives the letters from `first` on their x, and finds where their line ends. It has at least one character.
LineEnd fill_line(std::vector<Letter>& letters, std::size_t first, const TextStyle& style) {
    const Font& font = *style.font;
    std::optional<LineEnd> last_break;
    std::size_t ink_end = first;
    std::size_t character_start = first;
    float pen = 0;
    for (std::size_t i = first; i < letters.size(); ++i) {
        const char32_t code = letters[i].code;
        if (code == U'\n') return {ink_end, i + 1};
        if (i > first) pen += font.advance(letters[i - 1].code, code) * style.scale;
        letters[i].position.x = pen;
        if (code == U' ') continue;

        if (letters[i].character != letters[character_start].character) {
            character_start = i;
            if (ink_end > first && (ink_end < i || may_break_between(letters[i - 1].code, code)))
                last_break = {ink_end, i};
        }
        if (style.width > 0 && character_start > first && pen + font.advance(code) * style.scale > style.width) {
            return last_break.value_or(LineEnd{std::min(ink_end, character_start), character_start});
        }
        ink_end = i + 1;
    }
    return {ink_end, letters.size()};
}

} // namespace

TextLayout lay_out(const Scene& scene, std::string_view text, const TextStyle& style) {
    const auto& theme = scene.session<Theme>();
    TextLayout layout{.style = style};
    if (!style.font) layout.style.font = font_of(scene);
    if (!style.color) layout.style.color = theme.text;
    const Font& font = *layout.style.font;
    layout.line_height = font.line_height() * style.scale;
    read_letters(text, theme, layout);

    std::vector<Letter>& letters = layout.letters;
    std::vector<float> widths;
    for (std::size_t first = 0; first < letters.size(); ++layout.lines) {
        const auto [end, next] = fill_line(letters, first, layout.style);
        const float width =
            end == first ? 0 : letters[end - 1].position.x + font.advance(letters[end - 1].code) * style.scale;
        widths.push_back(width);
        layout.size.x = std::max(layout.size.x, std::ceil(width));
        for (; first < next; ++first) letters[first].line = layout.lines;
    }
    layout.size.y = static_cast<float>(layout.lines) * layout.line_height;

    std::erase_if(letters, [](const Letter& letter) { return letter.code == U'\n'; });
    const float share = style.align ? static_cast<float>(*style.align) * 0.5F : pivot_of(style.anchor).x;
    for (Letter& letter : letters) {
        letter.position.x += std::floor((layout.size.x - widths[static_cast<std::size_t>(letter.line)]) * share);
        letter.position.y = static_cast<float>(letter.line) * layout.line_height;
    }
    return layout;
}

Asset<Font> font_of(const Scene& scene) {
    const auto& theme = scene.session<Theme>();
    return theme.font ? theme.font : scene.assets().make<Font>("built-in", Font::built_in);
}

void TextStyle::visit(IVisitor& v) {
    v.field("anchor", anchor);
    v.field("color", color);
    v.field("edge", edge);
    v.field("scale", scale, {.min = 0, .max = 1000});
    v.field("width", width, {.min = 0});
    v.field("align", align);
    v.field("opacity", opacity, {.min = 0, .max = 1});
    v.field("markup", markup);
    v.field("font", font);
}

} // namespace septet::ui
