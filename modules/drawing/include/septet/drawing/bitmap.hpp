#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet::drawing {

/// Lays `image` over `canvas` by its alpha, with its top left corner at `at`. What falls outside is left out.
void blit(Image& canvas, const Image& image, glm::ivec2 at);

/// The part of the image in `box`. What lies outside the image is transparent, so this also adds a border.
Image crop(const Image& image, const IntRect& box);
/// The smallest box round all that is not wholly transparent. `crop(image, visible_box(image))` trims an image.
IntRect visible_box(const Image& image);

/// Mirrors the image left to right.
Image flip_x(Image image);
/// Mirrors the image top to bottom.
Image flip_y(Image image);

enum class Resampling : std::uint8_t {
    nearest, ///< Nearest neighbour. It makes no new colours, and so suits pixel art.
    smooth,  ///< Averages when it shrinks and interpolates when it grows. Transparent pixels lend no colour.
};

Image scale(const Image& image, glm::ivec2 size, Resampling resampling = Resampling::nearest);

/// Outlines the image's shapes: paints each fully transparent pixel that shares a side with a visible pixel. The image
/// keeps its size.
Image outline(const Image& image, Color color);

} // namespace septet::drawing
