#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet::drawing {

/// A texture atlas: many images packed into one.
struct Atlas {
    Image image{};
    std::vector<IntRect> places{}; ///< Where each image is, in the order in which they were given.
};

/// Packs images into a roughly square atlas, without rotating them, and with `spacing` transparent pixels between them.
/// Equal images share a place. Throws if the images do not fit in the largest `Image`.
Atlas pack(std::span<const Image> images, int spacing = 1);

} // namespace septet::drawing
