#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet::rigid {

/// A `hinge` is a pin joint, and a `fixed` joint is a weld. A `spring` pulls and pushes its ends towards its length. A
/// `rope` only keeps its ends from being further apart than its length.
enum class JointKind : std::uint8_t { hinge, fixed, spring, rope };

/// The place and angle that a jointed body had when it was joined, relative to the other end of the joint.
struct JointRest {
    glm::vec2 position{};
    float angle = 0;

    void visit(IVisitor& v);
};

/// Joins a 2D rigid `Body` to another body, to the world, or to any entity. An entity that is no rigid body drags the
/// body along, and feels no pull itself. The joint is removed when either end is, and lets go while the `Body` of
/// either end is disabled.
struct Joint {
    JointKind kind = JointKind::hinge; ///< A pin, a weld, a spring, or a rope that can go slack.
    EntityId other{};                  ///< The entity that the body is joined to. Null means the world.
    /// The body that is held. Null means the entity that has this component. A body's second joint goes on another
    /// entity, and names the body here.
    EntityId entity{};
    /// The pivot, or the near end of a spring or rope: from the body's position, along the body's own axes.
    glm::vec2 anchor{};
    std::optional<glm::vec2> limits{}; ///< The least and the greatest `angle` of a hinge, between -pi and pi.
    float motor_speed = 0;             ///< The speed towards which a hinge's motor drives it, in radians a second.
    float motor_torque = 0; ///< The greatest torque of a hinge's motor. With no `motor_speed` it acts as friction.
    float strength = 0;     ///< The force at which the joint breaks. With 0 it never breaks.
    bool collide = false;   ///< Whether the two joined bodies still collide with each other.

    // For a spring or a rope, whose near end is the `anchor`.

    /// The far end of a spring or rope: from the position of `other` and along its axes, or a point in the world if
    /// there is no `other`.
    glm::vec2 other_anchor{};
    /// The length of a spring or rope. Left empty, it is filled in with the distance between the ends.
    std::optional<float> length{};
    float stiffness = 800; ///< A spring's force for each pixel that it is stretched.
    float damping = 20;    ///< A spring's braking force for each pixel a second at which its length changes.

    float angle = 0; ///< Set by each step: the radians by which a hinge has turned from `rest`.
    /// Set by the system when the two are joined. Clear it to join them anew where they now stand.
    std::optional<JointRest> rest{};

    void visit(IVisitor& v);
};

/// Event: a 2D joint was loaded past its `strength`, and its component has been removed.
struct JointBroke {
    EntityId entity; ///< The body that the joint held.
    EntityId other;  ///< What the body was joined to. Null for the world.
};

} // namespace septet::rigid
