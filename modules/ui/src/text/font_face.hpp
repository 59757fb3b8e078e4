#pragma once

#include "shaped_text.hpp"

#include <septet/ui/text.hpp>

#include <span>

namespace septet::ui {

inline constexpr char32_t replacement_character = U'\uFFFD';
/// Up to this many pixels of the window to the em, a glyph is drawn pixel for pixel. A larger one is scaled to fit.
inline constexpr float largest_exact_em = 64;

/// In pixels of the screen.
struct FontMetrics {
    float em = 0;
    float line_height = 0;
    float baseline = 0;   ///< From the top of the line.
    float edge = 1;       ///< How far a shadow or an outline reaches.
    bool scalable = true; ///< Whether glyphs are drawn for the window's resolution.
};

/// How a scalable font is to draw a glyph.
struct GlyphRequest {
    float zoom = 1;     ///< Pixels of the window for each of the font's.
    float subpixel = 0; ///< How far into a pixel of the window the pen is, from 0 to 1.
    float outline = 0;  ///< The shape grows all round by so many of the font's pixels.
};

/// One way of making glyphs.
class Font::Face {
public:
    virtual ~Face() = default;

    const FontMetrics& metrics() const { return metrics_; }
    virtual bool covers(char32_t code) const = 0;
    /// A replacement mark's, if the font lacks the code.
    virtual std::uint32_t glyph_id(char32_t code) const = 0;
    /// Measures clusters of one direction, and adds their glyphs to the text.
    virtual void shape(std::span<Cluster> run, ShapedText& text) const = 0;
    /// Its texture may lack the picture until `update_textures`.
    virtual Glyph glyph(std::uint32_t id, const GlyphRequest& request) = 0;
    virtual void update_textures() {}

protected:
    explicit Face(const FontMetrics& metrics) : metrics_(metrics) {}

private:
    FontMetrics metrics_;
};

/// A face with one glyph for each character, as the built-in ones are.
class SimpleFace : public Font::Face {
public:
    void shape(std::span<Cluster> run, ShapedText& text) const final;

protected:
    using Face::Face;

    virtual float width(char32_t code) const = 0;
    /// What is added between two neighbours. `next` is the one on the right, or 0 if it is of another font.
    virtual float spacing(char32_t code, char32_t next) const = 0;
};

std::shared_ptr<Font::Face> make_pixel_face();
std::shared_ptr<Font::Face> make_smooth_face(int em);
/// From a TrueType or OpenType file. Throws `file: cause`.
std::shared_ptr<Font::Face> make_outline_face(std::string bytes, int em, std::string_view file);

/// The pixel font, or on a smooth screen the smooth font: at `em`, or else in proportion to the screen.
Asset<Font> built_in_font(const Scene& scene, std::optional<float> em = {});

/// By `PlacedGlyph::font`.
inline Font::Face& face_of(const TextLayout& layout, std::uint32_t font) {
    return (font == 0 ? layout.style.font : layout.fallback_fonts[font - 1])->face();
}

} // namespace septet::ui
