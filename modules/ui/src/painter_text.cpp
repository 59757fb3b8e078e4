#include <septet/ui/painter.hpp>

#include "painting.hpp"
#include "text/font_face.hpp"

#include <cmath>

namespace septet::ui {
namespace {

/// Draws some of a layout's letters, once for each copy that its edge needs.
class TextDrawing {
public:
    /// `origin` is the top left of the whole layout.
    TextDrawing(RenderContext& context, const DrawOrder& order, const TextLayout& layout, glm::vec2 origin,
                std::span<const Letter> letters)
        : context_(context),
          order_(order),
          layout_(layout),
          origin_(origin),
          zoom_(context.scale_of(order.space)),
          glyphs_(of_letters(layout.glyphs, letters)),
          icons_(of_letters(layout.icons, letters)) {
        const FontMetrics& font = face_of(layout, 0).metrics();
        edge_ = font.edge * layout.style.scale;
        if (font.scalable) edge_ = std::max(edge_, 1 / zoom_.y);
    }

    void draw(Color shadow) {
        const bool outlined = layout_.style.edge == Edge::outlined;
        bool first = true;
        for (const glm::vec2 direction : edge_offsets(layout_.style.edge)) {
            // A scalable glyph is outlined by one larger picture, and any other by a copy on each side.
            for (const PlacedGlyph& glyph : glyphs_) {
                if (!outlined || !face_of(layout_, glyph.font).metrics().scalable) {
                    draw_glyph(glyph, direction * edge_, 0, shadow);
                } else if (first) {
                    draw_glyph(glyph, {}, edge_, shadow);
                }
            }
            for (const PlacedIcon& icon : icons_) draw_icon(icon, direction * edge_, shadow);
            first = false;
        }
        for (const PlacedGlyph& glyph : glyphs_) draw_glyph(glyph, {}, 0, std::nullopt);
        for (const PlacedIcon& icon : icons_) draw_icon(icon, {}, std::nullopt);
        for (std::uint32_t font = 0; font <= layout_.fallback_fonts.size(); ++font) {
            face_of(layout_, font).update_textures();
        }
    }

private:
    template <class Placed>
    std::span<const Placed> of_letters(const std::vector<Placed>& all, std::span<const Letter> letters) const {
        const auto first = static_cast<std::size_t>(letters.data() - layout_.letters.data());
        return {std::ranges::lower_bound(all, first, {}, &Placed::letter),
                std::ranges::lower_bound(all, first + letters.size(), {}, &Placed::letter)};
    }

    Color color_of(std::uint32_t letter, std::optional<Color> flat) const {
        const Color own = layout_.letters[letter].color;
        Color color = flat.value_or(own);
        const float alpha = flat ? static_cast<float>(flat->a * own.a) / 255 : static_cast<float>(own.a);
        color.a = static_cast<std::uint8_t>(std::lround(alpha * unit_range(layout_.style.opacity)));
        return color;
    }

    void draw_glyph(const PlacedGlyph& placed, glm::vec2 offset, float outline, std::optional<Color> flat) {
        Font::Face& face = face_of(layout_, placed.font);
        const float scale = layout_.style.scale;
        const bool scalable = face.metrics().scalable;
        glm::vec2 pen = origin_ + placed.position + offset;
        GlyphRequest request;
        if (scalable) {
            // The text as a whole and each baseline go to whole pixels of the window, so that it is sharp and rigid.
            glm::vec2 pixels = placed.position * zoom_;
            pixels.y = std::floor(pixels.y + 0.5F);
            pen = (glm::floor(origin_ * zoom_ + 0.5F) + glm::floor(offset * zoom_ + 0.5F) + pixels) / zoom_;
            request = {zoom_.y * scale, pixels.x - std::floor(pixels.x), outline / scale};
        }
        const Glyph glyph = face.glyph(placed.id, request);
        if (glyph.source.empty()) return;
        context_.draw({.texture = glyph.texture,
                       .source = glyph.source,
                       .position = pen + glyph.box.position * scale,
                       .size = glyph.box.size * scale,
                       .color = color_of(placed.letter, flat),
                       .between_pixels = scalable && face.metrics().em * request.zoom > largest_exact_em},
                      order_);
    }

    /// An icon keeps its own colours.
    void draw_icon(const PlacedIcon& icon, glm::vec2 offset, std::optional<Color> flat) {
        const Color color = color_of(icon.letter, flat);
        context_.draw({.texture = icon.texture.get(),
                       .source = icon.source,
                       .position = origin_ + icon.box.position + offset,
                       .size = icon.box.size,
                       .color = Color::rgb(0xffffff, color.a),
                       .flash = flat ? Color{color.r, color.g, color.b, 255} : colors::transparent},
                      order_);
    }

    RenderContext& context_;
    const DrawOrder& order_;
    const TextLayout& layout_;
    glm::vec2 origin_;
    glm::vec2 zoom_;
    std::span<const PlacedGlyph> glyphs_;
    std::span<const PlacedIcon> icons_;
    float edge_ = 0; ///< How far the shadow or the outline reaches.
};

} // namespace

Rect Painter::text(std::string_view text, glm::vec2 at, const TextStyle& style) {
    return this->text(lay_out(scene_, text, style), at);
}

Rect Painter::text(const TextLayout& layout, glm::vec2 at, const TextPart& part) {
    const int lines = std::max(std::min(layout.lines - part.first_line, part.lines), 0);
    const glm::vec2 size(layout.size.x, static_cast<float>(lines) * layout.line_height);
    const Rect box{corner(at, size, layout.style.anchor), size};
    const glm::vec2 origin = box.position - glm::vec2(0, static_cast<float>(part.first_line) * layout.line_height);

    const auto first = std::ranges::lower_bound(layout.letters, part.first_line, {}, &Letter::line);
    const auto end = std::partition_point(first, layout.letters.end(), [&](const Letter& letter) {
        return letter.line - part.first_line < lines && letter.character < part.characters;
    });
    if (layout.style.scale > 0 && first != end) {
        TextDrawing(context_, order_, layout, origin, {first, end}).draw(theme_.shadow);
    }
    return box;
}

} // namespace septet::ui
