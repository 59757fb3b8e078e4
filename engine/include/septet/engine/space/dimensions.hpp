#pragma once

#include <cstdint>

namespace septet {

class Scene;

enum class Dimensions : std::uint8_t {
    two,   ///< Pixels. The ground is x and y, and z is the height.
    three, ///< Metres. The ground is x and z, and y is the height.
};

/// Chooses whether the rules of modules such as combat and props run in 2D or 3D, in a scene that has both kinds of
/// physics. The first call wins, so make yours before you add a genre's bundle. With no call, the rules follow the
/// bodies that their components are on.
void choose_dimensions(Scene& scene, Dimensions dimensions);
/// The dimensions that the rules now run in; `two` in a scene with no physics.
Dimensions dimensions_of(const Scene& scene);

} // namespace septet
