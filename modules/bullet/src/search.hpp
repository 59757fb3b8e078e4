#pragma once

#include "dynamics.hpp"

#include <optional>

namespace septet::bullet {

/// Where something meets a collider.
struct Touch {
    Mirror* mirror = nullptr;
    glm::vec3 point{};  ///< On the collider.
    glm::vec3 normal{}; ///< Out of it.
    float fraction = 0; ///< Of a cast's way.
    float depth = 0;    ///< Of an overlap.
};

/// Casts and overlaps among the mirrors that `accept` agrees to. It changes nothing in the world, and of equals it
/// takes the lowest id.
struct Search {
    Dynamics& dynamics;
    FunctionRef<bool(const Mirror&)> accept;
    /// With a scene, each collider is taken where its entity now is, and not where Bullet last had it. Those that may
    /// have left the place where the broad phase has them are `loose`.
    const Scene* scene = nullptr;
    std::span<Mirror* const> loose{};

    std::optional<Touch> ray(glm::vec3 from, glm::vec3 to) const;
    /// Surfaces that it moves along, or away from, are no hit.
    std::optional<Touch> sweep(const btConvexShape& shape, const btTransform& from, glm::vec3 motion) const;
    /// Calls `fn`, which must change nothing, with the deepest point of each collider that the shape overlaps.
    void overlaps(btCollisionShape& shape, const btTransform& at, FunctionRef<void(const Touch&)> fn) const;
    /// Calls `fn`, which may search again, with each collider whose bounding box may meet that one.
    void each_near(const btVector3& low, const btVector3& high, FunctionRef<void(const Mirror&)> fn) const;
};

} // namespace septet::bullet
