#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Kills what its collider notices, if that has a `Respawn`.
struct Hazard {};

/// Coming down on this is safe, and defeats it: it stops, plays the clip `die`, and is terminated.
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

/// Interact: reads Contacts, Stomper and Hazard, writes Stompable, kills, and emits Stomped.
class HazardSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
