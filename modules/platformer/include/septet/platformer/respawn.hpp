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

/// Pits, being crushed and falling out of the map kill it, and it comes back at `point`. While it is `combat::Dying`
/// its `Body` and `Collider` are disabled. It is given the `Health`, `Mortal` and `Defense` that it lacks:
/// `Mortal::seconds` is how long it stays dead, and `Defense::grace` how long it is safe when it is back.
struct Respawn {
    /// Copied to `Mortal::respawn_at`. If there is none, it becomes where the entity is, as it does on arriving in
    /// another map.
    std::optional<glm::vec2> point{};
    EntityId killer{}; ///< For `Killed`, from the blow until the dying begins.

    void visit(IVisitor& v);
};

/// Takes all its `Health`, also while it is `Invulnerable`. Does nothing unless the entity has a `Respawn` and is
/// alive.
void kill(Entity& entity, EntityId by = {});

/// When a player touches it, it becomes the `Respawn::point` of all players. It asks for the clip `on` or `off`.
struct Checkpoint {
    bool active = false;

    void visit(IVisitor& v);
};

/// Event: something with a `Respawn` has begun to die.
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
/// Gather: adds what a Respawn needs. Interact: reads Contacts and the terrain, writes Checkpoint, Respawn and Mortal,
/// hurts and kills. Lifespan: asks for clips.
class RespawnSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

/// Hears CheckpointReached, and saves if the scene has a slot; see `flow::MenuSettings`.
class AutosaveSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::platformer
