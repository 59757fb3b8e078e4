#pragma once

#include "glyph_atlas.hpp"

#include <string_view>

// Shapes drawn with a round pen. Lengths are in hundredths of an em, and y runs up from the middle of a stroke that
// lies on the baseline.
namespace septet::ui {

inline constexpr float pen_radius = 5;
/// The middles of the strokes at the top of a small letter and of a capital.
inline constexpr float x_height = 46;
inline constexpr float cap_height = 64;

struct Stroke {
    glm::vec2 from{};
    glm::vec2 to{};
    float weight = 1;    ///< Times the pen's width.
    bool filled = false; ///< Whether it is a side of a solid shape.
};

/// Reads a path, in which each letter is followed by its numbers:
///
///     M x y   move            H x   line across     X x y   quarter ellipse that sets out across
///     L x y   line            V y   line up         Y x y   quarter ellipse that sets out up or down
///     Q, C    Bézier curves   D x y   dot           O x y rx ry   ellipse
///     W percent   the weight of what follows        F   what follows is solid
std::vector<Stroke> read_path(std::string_view path);

/// Anti-aliased, with the baseline and the tops of letters on whole pixels.
GlyphBitmap draw_strokes(std::span<const Stroke> strokes, const GlyphRaster& raster);

} // namespace septet::ui
