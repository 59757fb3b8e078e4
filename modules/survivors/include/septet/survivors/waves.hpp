#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::survivors {

/// Teleports an entity to a spawn point just off screen, where its collider is in no wall and it has a path to a
/// player. If the map has no such place, as when all of it is in view, the entity goes to a place far from the players.
/// Returns false, and does nothing, if there is neither. It is cheapest to call in the Interact pass.
bool bring_on(Entity& entity);

/// Interact: reads Rules and Run, and spawns the waves that are due.
class WaveSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

/// Interact: moves each Hunter that has been left far behind to just off screen, with `bring_on`. It skips a hunter
/// that has `keep_away`, or that a player or other AI steers.
class StragglerSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
