#pragma once

#include <septet/rigid.hpp>

#include <array>
#include <span>

namespace septet::rigid {

/// The stretch in which a box overlaps an outline, as it moves along one axis.
struct Crossing {
    float low = 0; ///< Distances from where the box is. It overlaps now if they are on either side of zero.
    float high = 0;
    glm::vec2 low_normal{}; ///< Of length one, out of the outline.
    glm::vec2 high_normal{};
};

/// A body's shape as a convex polygon, clockwise. A circle has as many corners as a polygon may.
class Outline {
public:
    /// Its shape must have been checked.
    Outline(const Body& body, glm::vec2 position, float angle);
    /// Of its `Body`, as it now stands.
    explicit Outline(const Entity& entity) : Outline(entity.get<Body>(), entity.position, angle_of(entity)) {}

    std::span<const glm::vec2> corners() const { return {corners_.data(), count_}; }
    const Rect& bounds() const { return bounds_; }
    /// Of mass.
    glm::vec2 center() const;
    /// The point of its edge.
    glm::vec2 nearest_to(glm::vec2 point) const;
    /// Zero inside.
    float distance_to(glm::vec2 point) const;
    /// None if the box would pass it by, or only graze it.
    std::optional<Crossing> crossing(const Rect& box, int axis) const;

private:
    std::array<glm::vec2, Body::max_points> corners_{};
    std::size_t count_ = 0;
    Rect bounds_{};
};

/// Where a point that is given in the entity's own terms is in the world, and the reverse.
inline glm::vec2 to_world(const Entity& entity, glm::vec2 local) {
    return glm::vec2(entity.position) + rotated(local, angle_of(entity));
}
inline glm::vec2 to_local(const Entity& entity, glm::vec2 point) {
    return rotated(point - glm::vec2(entity.position), -angle_of(entity));
}

} // namespace septet::rigid
