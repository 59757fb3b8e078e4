#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet::drawing {

/// Many images in one.
struct Atlas {
    Image image{};
    std::vector<IntRect> places{}; ///< In the order in which the images were given.
};

/// Packs images, unturned, into a roughly square one, with `spacing` transparent pixels between them. Equal images
/// share a place. Throws if they do not fit in the largest `Image`.
Atlas pack(std::span<const Image> images, int spacing = 1);

} // namespace septet::drawing
