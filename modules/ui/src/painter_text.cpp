#include <septet/ui/painter.hpp>

#include "painting.hpp"

#include <cmath>

namespace septet::ui {

Rect Painter::text(std::string_view text, glm::vec2 at, const TextStyle& style) {
    return this->text(lay_out(scene_, text, style), at);
}

Rect Painter::text(const TextLayout& layout, glm::vec2 at, const TextPart& part) {
    const TextStyle& style = layout.style;
    const int lines = std::max(std::min(layout.lines - part.first_line, part.lines), 0);
    const glm::vec2 size(layout.size.x, static_cast<float>(lines) * layout.line_height);
    const Rect box{corner(at, size, style.anchor), size};
    const glm::vec2 origin = box.position - glm::vec2(0, static_cast<float>(part.first_line) * layout.line_height);

    const float zoom =
        static_cast<float>(context_.pass().viewport->size.y) / static_cast<float>(context_.screen().size.y);
    const int detail = static_cast<int>(std::ceil(64 * unit_range(zoom * style.scale / 64) - 0.01F));

    const auto draw = [&](glm::vec2 offset, std::optional<Color> flat) {
        for (const Letter& letter : layout.letters) {
            if (letter.line < part.first_line) continue;
            if (letter.line - part.first_line >= lines || letter.character >= part.characters) break;
            const Glyph glyph = style.font->glyph(letter.code, detail);
            if (glyph.source.empty()) continue;
            Color color = flat.value_or(letter.color);
            const float alpha = flat ? static_cast<float>(flat->a * letter.color.a) / 255 : static_cast<float>(color.a);
            color.a = static_cast<std::uint8_t>(std::lround(alpha * unit_range(style.opacity)));
            context_.draw({.texture = glyph.texture,
                           .source = glyph.source,
                           .position = origin + letter.position + (glyph.box.position + offset) * style.scale,
                           .size = glyph.box.size * style.scale,
                           .color = color},
                          order_);
        }
    };
    if (style.scale > 0) {
        for (const glm::vec2 offset : edge_offsets(style.edge)) draw(offset, theme_.shadow);
        draw({}, std::nullopt);
    }
    return box;
}

} // namespace septet::ui
