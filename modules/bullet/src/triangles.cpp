// A collider's surface as triangles.

#include <septet/bullet/collider.hpp>

#include "checks.hpp"
#include "hull.hpp"
#include "mirror.hpp"

#include <numbers>

namespace septet::bullet {
namespace {

/// Points whose convex hull is the volume's shape, about its `center` and unturned.
std::vector<glm::vec3> outline_points(const Volume& volume) {
    constexpr int sides = 16;
    constexpr float side_angle = 2 * std::numbers::pi_v<float> / sides;
    const glm::vec3 half = volume.size / 2.0F;
    std::vector<glm::vec3> points;
    const auto add_rings = [&](float radius, float height) {
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 spoke = rotated({radius, 0}, static_cast<float>(side) * side_angle);
            points.insert(points.end(), {{spoke.x, height, spoke.y}, {spoke.x, -height, spoke.y}});
        }
    };
    if (volume.shape == Shape::hull) {
        for (const glm::vec3 corner : volume.geometry->corners()) points.push_back(corner * volume.size);
    } else if (volume.shape == Shape::box) {
        for (unsigned bits = 0; bits < 8; ++bits)
            points.push_back(volume.size * glm::vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) - half);
    } else if (volume.shape == Shape::cylinder) {
        add_rings(half.x, half.y);
    } else {
        const float shaft = volume.shape == Shape::capsule ? half.y - half.x : 0;
        for (int ring = 0; ring <= sides / 4; ++ring) {
            const glm::vec2 arc = rotated({half.x, 0}, static_cast<float>(ring) * side_angle);
            add_rings(arc.x, shaft + arc.y);
        }
    }
    return points;
}

void append_volume(const Volume& volume, std::vector<glm::vec3>& corners) {
    const std::vector<glm::vec3> points = outline_points(volume);
    btConvexHullComputer hull;
    compute_hull(hull, points);
    const glm::quat rotation = glm::normalize(volume.rotation);
    each_hull_triangle(hull, [&](int a, int b, int c) {
        // The hull's own vertices have been rounded to a grid.
        for (const int vertex : {a, b, c})
            corners.push_back(volume.center +
                              rotation * points[static_cast<std::size_t>(hull.original_vertex_index[vertex])]);
    });
}

} // namespace

std::vector<glm::vec3> triangles_of(const Entity& entity) {
    const auto& collider = entity.get<Collider>();
    const auto* orientation = entity.has<Character>() ? nullptr : entity.find<Orientation>();
    const Pose pose{entity.position, orientation != nullptr ? orientation->rotation : Pose{}.rotation};
    check(entity, pose);
    check(entity, collider);

    std::vector<glm::vec3> corners;
    if (!collider.parts.empty()) {
        for (const Volume& part : collider.parts) append_volume(part, corners);
    } else if (collider.shape == Shape::mesh) {
        const std::span<const glm::vec3> points = collider.geometry->points();
        corners.reserve(collider.geometry->triangles().size() * 3);
        for (const auto& triangle : collider.geometry->triangles()) {
            for (const int index : triangle) corners.push_back(points[static_cast<std::size_t>(index)] * collider.size);
        }
    } else {
        append_volume({.size = collider.size, .shape = collider.shape, .geometry = collider.geometry}, corners);
    }
    const glm::mat3 turn = glm::mat3_cast(glm::normalize(pose.rotation));
    for (glm::vec3& corner : corners) corner = pose.position + turn * (corner + collider.offset);
    return corners;
}

} // namespace septet::bullet
