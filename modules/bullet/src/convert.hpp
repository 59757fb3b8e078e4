#pragma once

#include <LinearMath/btTransform.h>
#include <glm/gtc/quaternion.hpp>

namespace septet::bullet {

inline btVector3 to_bullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}
inline btQuaternion to_bullet(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}
inline glm::vec3 to_glm(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}
inline glm::quat to_glm(const btQuaternion& q) {
    return {q.w(), q.x(), q.y(), q.z()};
}

/// Where an entity or a volume stands. The rotation need not be of length one.
struct Pose {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};

    /// Bullet's frame for a shape whose centre of mass is there, as seen from this pose.
    btTransform frame(glm::vec3 center = {}) const {
        const btMatrix3x3 basis(to_bullet(rotation));
        return btTransform(basis, to_bullet(position) + basis * to_bullet(center));
    }
    bool operator==(const Pose&) const = default;
};

} // namespace septet::bullet
