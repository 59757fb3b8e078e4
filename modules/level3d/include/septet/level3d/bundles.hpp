#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::level3d {

/// Lets `maps::load` take a glTF scene, with its scenery, lights, cameras, exits and spawns. It adds polygon, bullet,
/// navigation and maps.
class LevelBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

/// The preset for a game that is seen through the player's eyes: that, with combat, props, story, cues, flow's menus
/// and HUD, and prefabs such as `level3d/enemy`. docs/level3d.md lists them.
class FirstPersonBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

/// The same with a camera that circles the player.
class ThirdPersonBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::level3d
