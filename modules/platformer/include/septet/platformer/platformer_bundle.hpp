#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::platformer {

/// Hears MapLoaded, and makes walls of the map's left and right edges unless it has neighbouring levels.
class FenceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// A side-view game: pixel's, motion's and maps' bundles, this module's systems, and the prefabs `player`, `enemy`,
/// `platform`, `crate`, `spring`, `hazard`, `coin`, `checkpoint` and `goal`.
///
/// Each prefab is drawn from the sheet that its `sprite` argument names, or else from `sprites/PREFAB` with the ending
/// `.json`, `.aseprite`, `.ase` or `.png`, or else from built-in art.
class PlatformerBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::platformer
