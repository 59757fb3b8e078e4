#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/dimensions.hpp>
#include <septet/pixel/sprite.hpp>

namespace septet::feedback {

/// Whether positions are pixels, and the scene has `pixel::PixelBundle` to draw and end what a cue shows.
inline bool draws_pixels(Scene& scene) {
    return dimensions_of(scene) == Dimensions::two && scene.find_system<pixel::FlashSystem>() != nullptr;
}

} // namespace septet::feedback
