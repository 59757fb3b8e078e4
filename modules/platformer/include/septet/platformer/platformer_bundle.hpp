#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::platformer {

/// Hears MapLoaded, and makes walls of the map's left and right edges unless it has neighbouring levels.
class FenceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// The systems for running, jumping, climbing, hazards, rewards and respawning, with the bundles that they stand on. It
/// adds no prefab and changes no setting, so give its bodies `motion::View::side`.
class PlatformerMechanics final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// The preset for a side-view game: the mechanics, dust, a coin count, side view, and the prefabs `player`, `enemy`,
/// `platform`, `crate`, `spring`, `hazard`, `coin`, `checkpoint` and `goal`, in full `platformer/player` and so on.
///
/// Each prefab is drawn from the sheet that its `sprite` argument names, or else from `sprites/PREFAB` with the ending
/// `.json`, `.aseprite`, `.ase` or `.png`, or else from built-in art.
class PlatformerBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::platformer
