#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Hurts the players that its collider notices, and whatever has a `Respawn`, with damage of the kind `hazard`.
struct Hazard {
    float damage = 1;

    void visit(IVisitor& v);
};

/// Coming down on this is safe, and defeats it: it stops, plays the clip `die`, and dies.
struct Stompable {
    int stomps = 1; ///< How many more it takes.

    void visit(IVisitor& v);
};

/// Bounces off what is `Stompable`.
struct Stomper {
    float bounce = 26;      ///< Pixels.
    float held_bounce = 60; ///< With the jump button held.

    void visit(IVisitor& v);
};

/// Event.
struct Stomped {
    EntityId entity;
    EntityId by;
    bool defeated = true;
};

/// Interact: reads Contacts, Stomper and Hazard, writes Stompable, and emits Damage and Stomped.
/// A hazard that has Died, in whatever way, stops and does no more harm.
class HazardSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
