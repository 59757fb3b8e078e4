#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/sprite.hpp>

namespace septet::feedback {

/// Whether the scene has `pixel::PixelBundle`, to draw and end what a cue shows.
inline bool draws_pixels(Scene& scene) {
    return scene.find_system<pixel::FlashSystem>() != nullptr;
}

} // namespace septet::feedback
