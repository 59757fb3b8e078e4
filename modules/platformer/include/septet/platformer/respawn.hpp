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

/// Makes the entity die from a pit, from being crushed and from falling out of the map, and come back at `point` after
/// any death. While it is `combat::Dying`, its `Body` and `Collider` are disabled. Unless it has its own, the entity is
/// given a `Health` of 1, a `Mortal` that keeps it dead for 0.7 seconds, and a `Defense` whose `grace` makes it
/// invulnerable for 1.2 seconds after a hit and after it comes back.
struct Respawn {
    /// Where the entity comes back; it is copied to `Mortal::respawn_at`. If there is none, it becomes the entity's
    /// position. A player's point is reset in that way on arriving in another map.
    std::optional<glm::vec2> point{};
    EntityId killer{}; ///< State: who dealt the fatal blow, kept until `Killed` is emitted.

    void visit(IVisitor& v);
};

/// Takes all of the entity's `Health`, even while it is `Invulnerable`. Does nothing unless the entity has a `Respawn`
/// and is alive.
void kill(Entity& entity, EntityId by = {});

/// When a player touches the entity, its position becomes the `Respawn::point` of all players, and the place where a
/// saved game continues. It asks for the clip `on` or `off`.
struct Checkpoint {
    bool active = false; ///< State: this is the checkpoint that was reached last.

    void visit(IVisitor& v);
};

/// Event: an entity with a `Respawn` has begun to die.
struct Killed {
    EntityId entity;
    EntityId by; ///< The killer. Null for tiles and falls.
};

/// Event: an entity with a `Respawn` has come back to life.
struct Respawned {
    EntityId entity;
};

/// Event: a player has touched a `Checkpoint`, which has become the active one.
struct CheckpointReached {
    EntityId checkpoint;
    EntityId player;
};

/// Gather: adds the components that a Respawn needs.
/// Interact: reads Contacts and the terrain, writes Checkpoint, Respawn and Mortal, and hurts and kills. It terminates
/// any other body that falls out of the map, unless that body is a player.
/// Lifespan: asks for the clips `die`, `on` and `off`.
class RespawnSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Saves the game at each CheckpointReached, if `flow::MenuSettings` has a save slot.
class AutosaveSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::platformer
