#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::maps {

/// Makes the edges of a map into walls, unless the map has neighbours. It hears MapLoaded, and sets
/// MotionSettings::fenced.
class BorderSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Adds `BorderSystem`. It is a bundle so that several presets can each add it.
class BorderBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::maps
