#include "footprint.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numbers>

namespace septet::navigation {

Footprint Footprint::round(std::span<const glm::vec3> points, glm::quat rotation, const NavigationSettings& settings) {
    constexpr float side_angle = 2 * std::numbers::pi_v<float> / sides;
    const glm::mat3 axes = glm::mat3_cast(glm::normalize(rotation));
    const glm::vec3 level_axis = std::abs(axes[0].y) < std::abs(axes[2].y) ? axes[0] : axes[2];
    const glm::vec2 first_normal = direction_of(glm::vec2(level_axis.x, level_axis.z));
    const glm::vec2 origin(points.front().x, points.front().z);
    // At least a cell, so that a thin door cannot slip between the cells' centres.
    const float margin = std::max(settings.agent_radius, settings.cell_size);

    std::array<glm::vec2, sides> normals{};
    std::array<float, sides> reaches{};
    for (std::size_t side = 0; side < sides; ++side) {
        normals[side] = rotated(first_normal, static_cast<float>(side) * side_angle);
        for (const glm::vec3 point : points)
            reaches[side] = std::max(reaches[side], glm::dot(glm::vec2(point.x, point.z) - origin, normals[side]));
        reaches[side] += margin;
    }

    Footprint footprint;
    std::array<glm::vec2, sides> corners{};
    for (std::size_t side = 0; side < sides; ++side) {
        const glm::vec2 normal = normals[side];
        const float along = (reaches[(side + 1) % sides] - reaches[side] * std::cos(side_angle)) / std::sin(side_angle);
        corners[side] = origin + normal * reaches[side] + glm::vec2(-normal.y, normal.x) * along;
        footprint.outline[side] = {corners[side].x, 0, corners[side].y};
    }
    footprint.bounds = Rect::around(corners);

    // It stops a step short of its top, or a door that is as tall as its storey would close the floor above.
    const auto [lowest, highest] = std::ranges::minmax(points, {}, [](glm::vec3 point) { return point.y; });
    footprint.bottom = lowest.y - settings.agent_height;
    footprint.top = std::max(highest.y - settings.step_height, lowest.y + settings.step_height + settings.cell_size);
    return footprint;
}

} // namespace septet::navigation
