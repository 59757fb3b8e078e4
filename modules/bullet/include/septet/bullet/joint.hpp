#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <optional>

namespace septet::bullet {

/// A `hinge` turns about one axis, a `point` is a ball joint, and a `fixed` joint is a weld. A `spring` pulls and
/// pushes its ends towards its length. A `rope` only keeps its ends from being further apart than its length.
enum class JointKind : std::uint8_t { hinge, point, fixed, spring, rope };

/// The position and rotation that a joint's body had when it was joined, relative to the other end.
struct JointRest {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};

    bool operator==(const JointRest&) const = default;
    void visit(IVisitor& v);
};

/// A 3D joint: holds a `Body` to another body, a `Solid`, a `Character` or the world. The two ends are joined as they
/// stand when both are first in the physics world. The joint is removed when either end is removed, and lets go while
/// either end is disabled.
struct Joint {
    JointKind kind = JointKind::hinge; ///< `point` is a ball joint, `fixed` is a weld, and a `rope` may go slack.
    EntityId other{};                  ///< The other end. Null is the world.
    /// The body that is held. Null is the entity that has this component. For a body's second joint, add a `Joint` to
    /// another entity and set this field.
    EntityId entity{};
    glm::vec3 anchor{};      ///< The pivot, or the near end of a spring or a rope, in the held body's local space.
    glm::vec3 axis{0, 1, 0}; ///< A hinge's axis, in the held body's local space.
    std::optional<glm::vec2> limits{}; ///< The least and the greatest `angle` of a hinge, between -pi and pi.
    float motor_speed = 0;             ///< The speed that a hinge's motor aims for, in radians a second.
    /// The motor's greatest torque, in newton metres. With no `motor_speed` it acts as friction.
    float motor_torque = 0;
    /// The force in newtons, or torque in newton metres, along any one axis at which the joint breaks and emits
    /// `JointBroke`. With 0 it never breaks.
    float strength = 0;
    bool collide = false; ///< Whether the two ends still collide with each other.

    // For a spring or a rope.

    /// The far end of a spring or a rope, in the local space of `other`, or in world space if there is no `other`.
    glm::vec3 other_anchor{};
    /// The length of a spring or a rope. If unset, it becomes the distance between the ends when they are joined.
    std::optional<float> length{};
    float stiffness = 100; ///< A spring's stiffness, in newtons for each metre of stretch.
    float damping = 2;     ///< A spring's damping, in newtons for each metre a second.

    float angle = 0; ///< Written by the system: a hinge's angle from `rest`, anticlockwise about `axis`.
    /// Written by the system when the ends are joined. Clear it to join them again where they now stand, as after a
    /// clone or a teleport.
    std::optional<JointRest> rest{};

    bool operator==(const Joint&) const = default;
    void visit(IVisitor& v);
};

/// Event: a 3D joint was loaded past its `strength`, and its `Joint` component has been removed.
struct JointBroke {
    EntityId entity; ///< The body that the joint held.
    EntityId other;
};

} // namespace septet::bullet
