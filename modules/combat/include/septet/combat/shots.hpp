#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

// What can be added to any shot or blade.
namespace septet::combat {

/// A `Projectile` with this comes off a wall, and glances from the target that would stop it towards another, or else
/// back. After each bounce it can hit again what it has hit before.
struct Bounce {
    static constexpr DefaultMeasure usual_reach{96, 8};

    int times = 1;                     ///< That are left.
    float reach = usual_reach.unset(); ///< Within which a glancing shot finds its next target.

    void visit(IVisitor& v);
};

/// From the first target that the entity's `Hitbox` or `Explosion` hurts, an arc leaps to the nearest other, and on
/// from there. It spares what the hit would: its owner, its team, and what a wall hides.
struct Chain {
    static constexpr DefaultMeasure usual_reach{48, 4};

    int leaps = 2;                     ///< At most 32. The first hit uses them all up.
    float reach = usual_reach.unset(); ///< From one target to the next.
    float share = 0.5F;                ///< Of the hit's damage, for each. An arc has no knockback.

    void visit(IVisitor& v);
};

/// Event: a chain leapt from one target to the next.
struct Arced {
    EntityId cause; ///< It has the `Chain`, and can be found until the frame ends.
    glm::vec3 from;
    glm::vec3 to;

    void visit(IVisitor& v);
};

/// At its first hit, a `Projectile` with this shoots lesser ones out of the target, in a fan round its own direction.
/// They spare that target.
struct Split {
    int count = 2; ///< At most 32. The first hit uses them all up.
    /// By default its own, or none, with copies of its `Projectile` and `Hitbox`. Splinters lose their `Split`,
    /// `Chain`, `Bounce` and `pierce`.
    std::string prefab{};
    float share = 0.5F;   ///< Of its damage and knockback.
    float scale = 0.7F;   ///< Of its size.
    float seconds = 0.4F; ///< For which they fly.

    void visit(IVisitor& v);
};

/// Event: one splinter of a `Split`.
struct Splintered {
    EntityId shot;
    EntityId splinter;

    void visit(IVisitor& v);
};

/// Circles the middle of another entity, and is terminated when that is gone. With a `Hitbox` it is a blade, for which
/// walls count from that middle. Its `Orientation`, if it has one, points along its way.
struct Orbit {
    static constexpr DefaultMeasure usual_radius{32, 2};

    EntityId center{}; ///< By default its parent, or else the owner of its `Hitbox`.
    float radius = usual_radius.unset();
    float speed = 3; ///< Radians a second.
    float angle = 0; ///< Radians.

    void visit(IVisitor& v);
};

/// Interact, before hitboxes: reads and writes Orbit, writes positions and Orientation. Throws for an Orbit with no
/// center, or beside a Projectile.
class OrbitSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::combat
