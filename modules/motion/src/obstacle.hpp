#pragma once

#include "walls.hpp"

namespace septet::motion {

/// How deep an overlap near this point may be and still be put down to the rounding of floats.
inline double skin_at(glm::dvec2 point) {
    return std::max(1.0 / 256, std::max(std::abs(point.x), std::abs(point.y)) / (1U << 21U));
}

/// The extent of something that moves, from its position.
struct Hull {
    glm::dvec2 min{};
    glm::dvec2 max{};
    double radius = 0; ///< Of a circle; 0 for a box.

    static Hull of(const Collider& collider);
    static Hull around(glm::dvec2 size) { return {size * -0.5, size * 0.5}; }
    /// What it covers at all positions between two.
    Rect covering(glm::dvec2 low, glm::dvec2 high) const { return {low + min, high - low + max - min}; }
};

struct Stretch {
    double low = 0;
    double high = 0;
};

/// A wall or a solid grown by a hull: the places where the hull's position cannot be. So what moves is a point, and a
/// box, a circle and a slope differ only in the outline that this point meets.
///
/// A slope holds up the middle of the feet, and lets the hull's corners sink in.
struct Obstacle {
    glm::dvec2 min{};
    glm::dvec2 max{};
    double radius = 0; ///< Of its corners.
    /// If `sloped`, its top runs straight between these, and level beyond them.
    glm::dvec2 ramp_left{};
    glm::dvec2 ramp_right{};
    bool sloped = false;
    bool one_way = false;
    Entity* entity = nullptr; ///< Null for terrain.
    glm::dvec2 shift{};       ///< How far it has moved in this step.

    static Obstacle of(const Placed& solid, const Hull& hull);
    static Obstacle of(const Wall& wall, const TileGrid& grid, const Hull& hull, double skin);

    /// Pixels down for each pixel to the right.
    double gradient() const { return sloped ? (ramp_right.y - ramp_left.y) / (ramp_right.x - ramp_left.x) : 0; }
    double top_at(double x) const;
    /// How far inside a point is; below zero if it is outside.
    double depth(glm::dvec2 point) const;
    /// The part of a line along `axis` that is inside. A line within `skin` of a side passes.
    std::optional<Stretch> crossing(int axis, double across, double skin) const;
    /// Out of a round corner, if the point is at one.
    std::optional<glm::dvec2> corner_normal(glm::dvec2 point) const;
};

} // namespace septet::motion
