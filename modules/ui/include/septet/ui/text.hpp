#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/ui/anchor.hpp>
#include <septet/ui/font.hpp>

#include <optional>
#include <vector>

namespace septet {
class Scene;
}

namespace septet::ui {

enum class Align : std::uint8_t { left, center, right };

/// `dropped` is a shadow below and to the right; `outlined` is a line all round, for text over a busy picture.
enum class Edge : std::uint8_t { plain, dropped, outlined };

/// How a text is placed, coloured and wrapped.
struct TextStyle {
    Anchor anchor = Anchor::top_left; ///< The point of the text's box that is put at the text's position.
    std::optional<Color> color{};     ///< By default the theme's `text` colour.
    Edge edge = Edge::dropped;        ///< `dropped` is a drop shadow, and `outlined` an outline all round.
    float scale = 1;                  ///< Multiplies the font's size. Whole numbers suit a pixel font.
    float width = 0;                  ///< Lines wrap to this many pixels. Zero breaks them only at `\n`.
    /// How lines of unequal length line up. By default they follow the anchor, and so are centred for `top`, `center`
    /// and `bottom`. A right-to-left paragraph that the anchor does not centre lines up on the right.
    std::optional<Align> align{};
    float opacity = 1;
    /// Whether `{accent}`, `{muted}` and `{#rrggbb}` change the colour until `{}`, and `{icon:coin}` draws one of the
    /// theme's icons. With markup, write `{{` for a brace.
    bool markup = false;
    Asset<Font> font{}; ///< By default the theme's font.

    void visit(IVisitor& v);
};

/// A code point of a laid-out text. The code points of one character are equal in all fields but `code`.
struct Letter {
    char32_t code = 0;    ///< U+FFFC for an icon.
    glm::vec2 position{}; ///< The left of its character, at the top of the line, from the top left of the text's box.
    float advance = 0;    ///< The distance from `position` to the character on the right.
    Color color{};
    int line = 0;
    /// Counts characters as a reader sees them: a combining mark has the number of the letter before it.
    int character = 0;
    std::uint8_t level = 0; ///< Unicode's embedding level, which is odd where text runs right to left.
    std::size_t offset = 0; ///< Where its character starts in the text, in bytes.
};

/// A glyph of a laid-out text. A letter may have several glyphs, and a ligature belongs to its first letter.
struct PlacedGlyph {
    std::uint32_t id = 0;     ///< The glyph's index in its font.
    std::uint32_t font = 0;   ///< 0 is the style's font, and 1 is the first of `TextLayout::fallback_fonts`.
    std::uint32_t letter = 0; ///< An index into `TextLayout::letters`.
    glm::vec2 position{};     ///< The pen, on the baseline.
};

struct PlacedIcon {
    Asset<Texture> texture{};
    IntRect source{};
    std::uint32_t letter = 0;
    Rect box{};
};

struct TextLine {
    std::size_t begin = 0; ///< In bytes of the text.
    std::size_t end = 0;   ///< Before its line feed. It is the next line's `begin` if the line was wrapped.
    float left = 0;        ///< With the spaces at the line's end, which may hang outside the text's box.
    float right = 0;
    bool right_to_left = false; ///< Its paragraph's direction.
};

/// Text that has been measured and broken into lines. Keep the layout to draw a long text often, or to draw a part of
/// it.
struct TextLayout {
    /// `letters`, `glyphs` and `icons` are in reading order.
    std::vector<Letter> letters{};
    std::vector<PlacedGlyph> glyphs{};
    std::vector<PlacedIcon> icons{};
    std::vector<Asset<Font>> fallback_fonts{}; ///< The fallback fonts that were tried.
    /// Has one more element than `lines` if the text is empty or ends in a line feed, since a caret can stand there.
    std::vector<TextLine> line_spans{};
    glm::vec2 size{};
    float line_height = 0;
    int lines = 0;
    int characters = 0;
    TextStyle style{}; ///< With the font and the colour filled in.

    /// Whether the first paragraph runs right to left, so that the text belongs on the right of a wider box.
    bool right_to_left() const { return !line_spans.empty() && line_spans.front().right_to_left; }

    // For editing. An offset counts bytes of the text that was laid out, and lies between two characters.

    /// The top of a caret before that offset. In an empty text it is (0, 0).
    glm::vec2 caret(std::size_t offset) const;
    /// The offset whose caret is nearest to the point.
    std::size_t offset_at(glm::vec2 point) const;
    /// Calls `use` with the boxes that cover the characters from `from` up to `to`, as for a selection. A line that
    /// mixes directions may have several boxes.
    void each_box(std::size_t from, std::size_t to, FunctionRef<void(const Rect&)> use) const;
};

/// Lays out UTF-8, in which each invalid byte becomes U+FFFD. Lines break by Unicode's rules; a word wider
/// than the line is broken between characters.
TextLayout lay_out(const Scene& scene, std::string_view text, const TextStyle& style = {});

/// The theme's font, or else the built-in font that suits the scene's `Screen`.
Asset<Font> font_of(const Scene& scene);

/// The byte offset one character (grapheme cluster) after or before `offset`. Both stop at the ends of the text.
std::size_t next_cluster(std::string_view text, std::size_t offset);
std::size_t previous_cluster(std::string_view text, std::size_t offset);
/// The offset of the end of the next word, and of the start of the last word before `offset`.
std::size_t next_word(std::string_view text, std::size_t offset);
std::size_t previous_word(std::string_view text, std::size_t offset);

} // namespace septet::ui
