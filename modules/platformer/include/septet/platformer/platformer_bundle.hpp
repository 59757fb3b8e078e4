#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::platformer {

/// The systems for running, jumping, climbing, hazards, rewards and respawning, with the bundles that they stand on. It
/// adds no prefab and changes no setting, so give its bodies `motion::View::side`.
class PlatformerMechanics final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// The preset for a side-view game: the mechanics, cues, flow's menus and HUD, side view, and the prefabs `player`,
/// `enemy`, `platform`, `crate`, `spring`, `hazard`, `coin`, `checkpoint` and `goal`, in full `platformer/player` and
/// so on. Each is drawn from `feedback::find_picture` of its `sprite` argument, or else of its name.
class PlatformerBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::platformer
