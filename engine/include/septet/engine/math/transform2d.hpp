#pragma once

#include <septet/engine/math/geometry.hpp>

namespace septet {

/// Moves, turns and scales points of a plane.
struct Transform2D {
    glm::vec2 across{1, 0}; ///< The x axis after the transform.
    glm::vec2 down{0, 1};   ///< The y axis after the transform.
    glm::vec2 origin{};

    /// Scales and turns about a point, clockwise in radians.
    static Transform2D about(glm::vec2 pivot, float rotation, float scale = 1) {
        const glm::vec2 right = rotated({scale, 0}, rotation);
        const Transform2D turn{right, {-right.y, right.x}};
        return {turn.across, turn.down, pivot - turn.direction(pivot)};
    }

    glm::vec2 direction(glm::vec2 v) const { return across * v.x + down * v.y; }
    glm::vec2 point(glm::vec2 p) const { return origin + direction(p); }
    /// The smallest axis-aligned box round the transformed `box`.
    Rect bounds(const Rect& box) const {
        return Rect::centered(point(box.center()), glm::abs(across) * box.size.x + glm::abs(down) * box.size.y);
    }
    /// The inverse of `point`. The result is not finite if the scale is zero.
    glm::vec2 source_of(glm::vec2 p) const {
        return glm::vec2(cross(p - origin, down), cross(across, p - origin)) / cross(across, down);
    }
    bool only_moves() const { return across == glm::vec2(1, 0) && down == glm::vec2(0, 1); }

    /// `inner` first, and then this.
    Transform2D operator*(const Transform2D& inner) const {
        return {direction(inner.across), direction(inner.down), point(inner.origin)};
    }
    bool operator==(const Transform2D&) const = default;
};

} // namespace septet
