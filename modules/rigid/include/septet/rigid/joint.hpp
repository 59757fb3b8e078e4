#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet::rigid {

/// A `hinge` is a pin, and a `fixed` joint a weld. A `spring` pulls and pushes its ends towards its length, and a
/// `rope` only keeps them from being further apart than that.
enum class JointKind : std::uint8_t { hinge, fixed, spring, rope };

/// Where a jointed body stood, as seen from the other.
struct JointRest {
    glm::vec2 position{};
    float angle = 0;

    void visit(IVisitor& v);
};

/// Holds a rigid `Body` to another, to the world, or to any entity, which then drags it along and does not feel it.
/// It is removed when either end is, and lets go for as long as either's `Body` is disabled.
struct Joint {
    JointKind kind = JointKind::hinge;
    EntityId other{}; ///< Null is the world.
    /// The body that is held. Null is the entity that has this component; a body's second joint goes on another entity.
    EntityId entity{};
    glm::vec2 anchor{}; ///< The pivot, from the body's position and along its own axes.
    /// The least and the greatest `angle` of a hinge, between -pi and pi.
    std::optional<glm::vec2> limits{};
    float motor_speed = 0;  ///< A hinge is driven towards so many radians a second...
    float motor_torque = 0; ///< ...by at most this torque. With no speed, that is friction.
    float strength = 0;     ///< The force at which it breaks. With 0 it never does.
    bool collide = false;   ///< Whether the two still stop each other.

    // For a spring or a rope, whose one end is the `anchor`.

    glm::vec2 other_anchor{};      ///< Its other end, in the other's own terms. With no other, a point of the world.
    std::optional<float> length{}; ///< If it is empty, it is filled in with how far apart the ends are.
    float stiffness = 800;         ///< Of a spring: its force for each pixel that it is stretched.
    float damping = 20;            ///< Of a spring: its force for each pixel a second.

    float angle = 0;                 ///< What the last step found: a hinge's radians from `rest`.
    std::optional<JointRest> rest{}; ///< Filled in when they are joined. Clear it to join them anew where they stand.

    void visit(IVisitor& v);
};

/// Event: a joint was loaded past its `strength`, and its component has been removed.
struct JointBroke {
    EntityId entity; ///< The body that it held.
    EntityId other;
};

} // namespace septet::rigid
