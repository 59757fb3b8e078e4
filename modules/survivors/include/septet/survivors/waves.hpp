#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::survivors {

/// Teleports an entity to a place just off screen where its collider is in no wall, and from which it has a way to a
/// player. If the map has no such place, as when it is all in view, it takes one far from the players. False, with
/// nothing done, if it finds neither. It costs least in the Interact pass.
bool bring_on(Entity& entity);

/// Interact: reads Rules and Run, and spawns the waves that are due.
class WaveSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

/// Interact: brings on again each Hunter that has been left far behind, unless it keeps away or other AI has it.
class StragglerSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
