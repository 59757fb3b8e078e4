#pragma once

#include "font_face.hpp"

#include <deque>
#include <unordered_map>

namespace septet::ui {

/// How to draw a glyph, in pixels of the picture.
struct GlyphRaster {
    float em = 0;
    float shift = 0;   ///< To the right, by less than a pixel.
    float outline = 0; ///< How far the shape grows all round.
};

/// How much of each pixel a glyph covers.
struct GlyphBitmap {
    IntRect box{}; ///< From the pen on the baseline. Empty for a blank.
    std::vector<std::uint8_t> coverage{};
};

/// A scalable font's pictures. Each is drawn when it is first asked for, and packed with a clear margin.
class GlyphAtlas {
public:
    /// `em` is the font's size.
    Glyph glyph(std::uint32_t id, float em, const GlyphRequest& request,
                FunctionRef<GlyphBitmap(const GlyphRaster&)> draw);
    void update_textures();

private:
    struct Page {
        Image image;
        Texture texture;
        bool changed = false;
    };

    /// Its box is in pixels of the picture.
    Glyph pack(const GlyphBitmap& bitmap);

    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::deque<Page> pages_;
    glm::ivec2 next_{}; ///< Where the last page's row goes on.
    int row_end_ = 0;
    bool changed_ = false;
};

} // namespace septet::ui
