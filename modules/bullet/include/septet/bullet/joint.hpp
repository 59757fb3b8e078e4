#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <optional>

namespace septet::bullet {

/// A `hinge` turns about one axis, a `point` swivels every way, and a `fixed` joint is a weld. A `spring` pulls and
/// pushes its ends towards its length, and a `rope` only keeps them from being further apart than that.
enum class JointKind : std::uint8_t { hinge, point, fixed, spring, rope };

/// Where a jointed body stood, as seen from the other.
struct JointRest {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};

    bool operator==(const JointRest&) const = default;
    void visit(IVisitor& v);
};

/// Holds a `Body` to another, to a `Solid` or to the world, as the two stand when both are first in the world.
/// It is removed when either is, and lets go for as long as either is disabled.
struct Joint {
    JointKind kind = JointKind::hinge;
    EntityId other{}; ///< Null is the world.
    /// The body that is held. Null is the entity that has this component; a body's second joint goes on another entity.
    EntityId entity{};
    glm::vec3 anchor{};      ///< The pivot, from the body's position and along its own axes, in metres.
    glm::vec3 axis{0, 1, 0}; ///< Of a hinge, along the body's own axes.
    /// The least and the greatest `angle` of a hinge, between -pi and pi.
    std::optional<glm::vec2> limits{};
    float motor_speed = 0;  ///< A hinge is driven towards so many radians a second...
    float motor_torque = 0; ///< ...by at most so many newton metres. With no speed, that is friction.
    float strength = 0;     ///< The newtons, or newton metres, at which it breaks. With 0 it never does.
    bool collide = false;   ///< Whether the two still stop each other.

    // For a spring or a rope, whose one end is the `anchor`.

    glm::vec3 other_anchor{};      ///< Its other end, in the other's own terms. With no other, a point of the world.
    std::optional<float> length{}; ///< In metres. If it is empty, it is filled in with how far apart the ends are.
    float stiffness = 100;         ///< Of a spring, in newtons for each metre that it is stretched.
    float damping = 2;             ///< Of a spring, in newtons for each metre a second.

    float angle = 0; ///< What the last step found: a hinge's radians from `rest`, anticlockwise about `axis`.
    std::optional<JointRest> rest{}; ///< Filled in when they are joined. Clear it to join them anew where they stand.

    bool operator==(const Joint&) const = default;
    void visit(IVisitor& v);
};

/// Event: a joint was loaded past its `strength`, and its component has been removed.
struct JointBroke {
    EntityId entity; ///< The body that it held.
    EntityId other;
};

} // namespace septet::bullet
