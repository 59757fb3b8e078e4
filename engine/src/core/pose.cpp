#include <septet/engine/core/pose.hpp>

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/scene/entity.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>

namespace septet {

void Scale::visit(IVisitor& v) {
    v.field("factor", factor);
}

Orientation Orientation::turned(float radians, glm::vec3 axis) {
    return axis == glm::vec3(0) ? Orientation{} : Orientation{glm::angleAxis(radians, glm::normalize(axis))};
}

Orientation Orientation::facing(glm::vec3 direction) {
    const float level = glm::length(glm::vec2(direction.x, direction.z));
    const float yaw = level > 0 ? std::atan2(direction.x, direction.z) : 0;
    return {turned(yaw).rotation * turned(std::atan2(-direction.y, level), {1, 0, 0}).rotation};
}

Orientation Orientation::angled(float radians) {
    return turned(radians, {0, 0, 1});
}

float Orientation::angle() const {
    const float tilt = std::abs(rotation.x) + std::abs(rotation.y);
    if (rotation.z == 0 || tilt > 1e-4F * (std::abs(rotation.z) + std::abs(rotation.w))) return 0;
    return 2 * std::atan2(rotation.w < 0 ? -rotation.z : rotation.z, std::abs(rotation.w));
}

void Orientation::visit(IVisitor& v) {
    const Orientation before = *this;
    v.field("rotation", rotation, {.tooltip = "A quaternion: x, y, z, w"});
    const float derived = angle();
    float given = derived;
    v.field("angle", given, {.tooltip = "In 2D: radians, clockwise"});
    if (!v.reading() || given == derived) return;
    // Data that was written out has both. Its angle yields if that is just the rotation's, or if only the rotation is
    // new.
    const bool rotation_wins =
        rotation != before.rotation && (std::abs(given - derived) < 1e-5F || given == before.angle());
    if (!rotation_wins) *this = angled(given);
}

float angle_of(const Entity& entity, float alpha) {
    const auto* orientation = entity.find<Orientation>();
    if (orientation == nullptr) return 0;
    const float angle = orientation->angle();
    if (alpha >= 1) return angle;
    const float turn = angle - Orientation{entity.previous_rotation()}.angle();
    return angle - std::remainder(turn, 2 * std::numbers::pi_v<float>) * (1 - alpha);
}

glm::vec3 scale_of(const Entity& entity) {
    const auto* scale = entity.find<Scale>();
    return scale != nullptr ? scale->factor : glm::vec3(1);
}

void Facing::visit(IVisitor& v) {
    v.field("direction", direction);
}

void AnimationRequest::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("priority", priority);
}

} // namespace septet
