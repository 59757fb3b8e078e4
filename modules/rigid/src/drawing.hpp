#pragma once

#include "checks.hpp"

// What a Fill and the debug drawing share.
namespace septet::rigid {

/// As the body stands in this picture.
inline Outline drawn_outline(const Entity& entity, const Body& body, const RenderContext& context) {
    check_shape(entity, body);
    return {body, context.position(entity), angle_of(entity, context.alpha())};
}

/// Where a joint's ends are in this picture; a hinge's or a weld's are one point. None if an end has gone.
inline std::optional<Ray> line_of(const Entity& owner, const Joint& joint, const RenderContext& context) {
    const auto drawn_at = [&](const Entity& entity, glm::vec2 local) {
        return glm::vec2(context.position(entity)) + rotated(local, angle_of(entity, context.alpha()));
    };
    const Entity* held = joint.entity ? owner.scene().find(joint.entity) : &owner;
    const Entity* other = owner.scene().find(joint.other);
    if (held == nullptr || (joint.other && other == nullptr)) return std::nullopt;
    const glm::vec2 near_end = drawn_at(*held, joint.anchor);
    if (joint.kind == JointKind::hinge || joint.kind == JointKind::fixed) return Ray{near_end, near_end};
    return Ray{near_end, other != nullptr ? drawn_at(*other, joint.other_anchor) : joint.other_anchor};
}

} // namespace septet::rigid
