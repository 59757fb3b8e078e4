#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::platformer {

/// The systems for running, jumping, climbing, hazards, rewards and respawning, with the bundles that they need. It
/// adds no prefab and changes no setting, so give your bodies `motion::View::side` yourself.
class PlatformerMechanics final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// The preset for a side-view game: the mechanics, cues, flow's menus and HUD, side view, and prefabs such as
/// `platformer/player`. A prefab shows the picture that its `sprite` argument names, or else the picture of its own
/// name; see `feedback::find_picture`.
class PlatformerBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::platformer
