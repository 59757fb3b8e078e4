#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::level3d {

/// Lets `maps::load` load a glTF scene as a level, with its scenery, lights, cameras, exits and spawns. It adds
/// polygon, bullet, navigation and maps.
class LevelBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

/// The preset for a first-person game: `LevelBundle`, with combat, props, story, cues, flow's menus and HUD, and
/// prefabs such as `level3d/enemy`. docs/level3d.md is the manual.
class FirstPersonBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

/// The preset for a third-person game: `FirstPersonBundle`, but with a camera that circles the player.
class ThirdPersonBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
};

} // namespace septet::level3d
