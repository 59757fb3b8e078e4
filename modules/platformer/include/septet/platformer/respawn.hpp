#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class Entity;
class IVisitor;
} // namespace septet

namespace septet::platformer {

/// It comes back after it has been killed: by running out of `Health`, by a pit, by being crushed or by falling out of
/// the map. It makes the entity's `Mortal` one that remains.
struct Respawn {
    /// Where it comes back. If there is none, it becomes where the entity is, as it does on arriving in another map.
    std::optional<glm::vec2> point{};
    float delay = 0.7F; ///< Seconds that it stays dead.
    float grace = 1.2F; ///< Seconds after coming back in which only `unavoidable` damage harms it.
    float safe = 0;     ///< Seconds of that which are left. A game may set it, as for a shield.

    void visit(IVisitor& v);
};

/// It has been killed and has not yet come back. Meanwhile its `Body` and `Collider` are disabled.
struct Dead {
    float seconds = 0; ///< Left.

    void visit(IVisitor& v);
};

/// Takes all its `Health` too. Does nothing unless the entity has a `Respawn` and is alive.
void kill(Entity& entity, EntityId by = {});

/// When a player touches it, it becomes the `Respawn::point` of all players. It asks for the clip `on` or `off`.
struct Checkpoint {
    bool active = false;

    void visit(IVisitor& v);
};

/// Event.
struct Killed {
    EntityId entity;
    EntityId by; ///< Null for tiles and falls.
};

/// Event.
struct Respawned {
    EntityId entity;
};

/// Event: a checkpoint has become the active one.
struct CheckpointReached {
    EntityId checkpoint;
    EntityId player;
};

/// Asks for the clip `die`. Terminates other bodies that fall out of the map, unless they are players.
/// Interact: reads Contacts and the terrain, writes Checkpoint, hurts and kills. Lifespan: writes Respawn and Dead.
class RespawnSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
