#include <septet/engine/shared/pose.hpp>

#include <septet/engine/data/visitor.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>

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

void Orientation::visit(IVisitor& v) {
    v.field("rotation", rotation, {.tooltip = "A quaternion: x, y, z, w"});
}

void Facing::visit(IVisitor& v) {
    v.field("direction", direction);
}

void AnimationRequest::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("priority", priority);
}

} // namespace septet
