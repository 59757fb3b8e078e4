#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

// Modifiers that can be added to any shot or blade.
namespace septet::combat {

/// Makes a `Projectile` ricochet off walls, and off a target that would stop it. From a target it turns towards the
/// nearest other target, or else flies back. After a bounce it can hit earlier targets again.
struct Bounce {
    static constexpr DefaultMeasure usual_reach{96, 8};

    int times = 1; ///< The bounces that are left. The system counts them down.
    /// How far a shot that bounces off a target looks for the next. In 3D the default is 8.
    float reach = usual_reach.unset();

    void visit(IVisitor& v);
};

/// Chain lightning: from the first target that the entity's `Hitbox` or `Explosion` hurts, an arc leaps to the nearest
/// other target, and on from there. Arcs spare the owner, its team and whatever is behind a wall.
struct Chain {
    static constexpr DefaultMeasure usual_reach{48, 4};

    int leaps = 2;                     ///< How many further targets are hit. The first hit uses up all the leaps.
    float reach = usual_reach.unset(); ///< The longest leap from one target to the next. In 3D the default is 4.
    float share = 0.5F;                ///< The share of the hit's damage that each arc deals. An arc has no knockback.

    void visit(IVisitor& v);
};

/// Event: a `Chain` has leapt from one target to the next. Use it to draw the arc.
struct Arced {
    EntityId cause; ///< The entity that has the `Chain`. It can be found until the frame ends.
    glm::vec3 from;
    glm::vec3 to;

    void visit(IVisitor& v);
};

/// Makes a `Projectile` split at its first hit: smaller shots fan out of the target, round the projectile's direction.
/// These splinters spare that target.
struct Split {
    int count = 2; ///< How many splinters. The first hit uses them all up.
    /// The splinters' prefab. By default they are like the shot: they have its prefab, if any, and copies of its
    /// `Projectile` and `Hitbox`. Splinters lose their `Split`, `Chain`, `Bounce` and `pierce`.
    std::string prefab{};
    float share = 0.5F;   ///< A splinter's share of the shot's damage and knockback.
    float scale = 0.7F;   ///< Multiplies a splinter's size.
    float seconds = 0.4F; ///< How long the splinters fly.

    void visit(IVisitor& v);
};

/// Event: a `Split` has spawned a splinter. Each splinter has its own event.
struct Splintered {
    EntityId shot;
    EntityId splinter;

    void visit(IVisitor& v);
};

/// Makes the entity circle the middle of another entity, and terminates it when that entity is gone. With a `Hitbox` it
/// is an orbiting blade, which hits only what no wall hides from the centre. The entity's `Orientation`, if it has one,
/// points along its motion.
struct Orbit {
    static constexpr DefaultMeasure usual_radius{32, 2};

    EntityId center{}; ///< The entity to circle. By default the parent, or else the owner of the `Hitbox`.
    float radius = usual_radius.unset(); ///< The distance from the centre. In 3D the default is 2.
    float speed = 3;                     ///< Radians a second.
    float angle = 0;                     ///< The present place on the circle, in radians. The system advances it.

    void visit(IVisitor& v);
};

/// Moves orbiting entities. Throws for an Orbit with no centre, or on an entity with a Projectile.
/// Interact, before hitboxes: writes Orbit, positions and Orientation.
class OrbitSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::combat
