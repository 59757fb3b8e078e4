#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Hurts on touch, as spikes and enemies do. It hurts the players, and the entities with a `Respawn`, that its
/// collider's mask includes. The damage has the kind `hazard`.
struct Hazard {
    float damage = 1; ///< In points of health.

    void visit(IVisitor& v);
};

/// Lets a `Stomper` defeat the entity by landing on it from above, which does the stomper no harm. A defeated entity
/// stops, plays the clip `die`, and dies.
struct Stompable {
    int stomps = 1; ///< How many more stomps defeat the entity.

    void visit(IVisitor& v);
};

/// Lets the entity stomp on a `Stompable` by landing on it, and bounce off.
struct Stomper {
    float bounce = 26;      ///< The height of the bounce, in pixels.
    float held_bounce = 60; ///< The height of the bounce while the jump button is held.

    void visit(IVisitor& v);
};

/// Event: a `Stomper` has landed on a `Stompable`.
struct Stomped {
    EntityId entity;      ///< The entity that was stomped on.
    EntityId by;          ///< The stomper.
    bool defeated = true; ///< False if it takes more stomps.
};

/// Interact: reads Contacts, Stomper and Hazard, writes Stompable, and emits Damage and Stomped. A hazard that has
/// Died, in whatever way, stops moving and does no more harm.
class HazardSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
