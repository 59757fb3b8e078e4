#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/navigation/nav_mesh.hpp>

#include <array>
#include <span>

namespace septet::navigation {

/// The ground that an obstacle closes: a convex outline in x and z, between two heights.
struct Footprint {
    static constexpr std::size_t sides = 16;

    std::array<glm::vec3, sides> outline{};
    float bottom = 0;
    float top = 0;
    Rect bounds{};

    /// Where an agent would touch the hull of the points. The outline fits best along the axes of `rotation`.
    static Footprint round(std::span<const glm::vec3> points, glm::quat rotation, const NavigationSettings& settings);
};

} // namespace septet::navigation
