#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::survivors {

/// A whole game for a map that has walls and a `player`: this module's systems and prefabs, with motion, maps, combat,
/// pixel and ui. It reads `survivors.json` if there is one, fences the map, and widens a default `Screen` to 480 x 270.
class SurvivorsBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::survivors
