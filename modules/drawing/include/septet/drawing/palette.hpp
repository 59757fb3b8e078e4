#pragma once

#include <septet/engine/assets/image.hpp>

#include <utility>

// Each of these looks at red, green and blue alone, keeps each pixel's alpha, and skips wholly transparent pixels.
namespace septet::drawing {

inline constexpr int max_palette_colors = 256;

/// Replaces the first colour of each pair with the second, all at once, so two colours can change places.
Image swap_colors(Image image, const std::vector<std::pair<Color, Color>>& swaps);

/// At most `most` opaque colours that best represent the image, darkest first. An image that has no more colours than
/// that gives its own. Throws unless `most` is from 1 to `max_palette_colors`.
std::vector<Color> palette_of(const Image& image, int most);

/// Gives each pixel the nearest colour of the palette. Throws if the palette is empty.
Image reduce_colors(Image image, const std::vector<Color>& palette);

} // namespace septet::drawing
