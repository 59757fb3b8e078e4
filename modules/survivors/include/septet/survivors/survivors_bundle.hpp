#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::survivors {

/// Weapons, gems, levels and hunters for any game, with motion, combat, props, pixel and feedback. It reads
/// `survivors.json` if there is one. It has no prefab, setting, screen or wave.
class SurvivorsMechanics final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

/// A whole game for a map that has walls and a `player`: the mechanics, with prefabs, waves, a run to win or lose,
/// menus, a HUD and cues. It makes the map's edges walls, and widens a default `Screen` to 480 x 270.
class SurvivorsBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::survivors
