#include <septet/navigation/paths.hpp>

#include "world.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::navigation {
namespace {

std::optional<MeshPoint> locate(const Scene& scene, std::string_view what, glm::vec3 point) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
        throw Error(fmt::format("navigation::{} is ({}, {}, {}), and must be finite", what, point.x, point.y, point.z));
    const World* world = World::of(scene);
    return world != nullptr ? world->query.nearest(point) : std::nullopt;
}

} // namespace

std::optional<std::vector<glm::vec3>> find_path(const Scene& scene, glm::vec3 from, glm::vec3 to) {
    const std::optional<MeshPoint> start = locate(scene, "find_path: the start", from);
    const std::optional<MeshPoint> goal = locate(scene, "find_path: the goal", to);
    if (!start || !goal) return std::nullopt;
    const MeshQuery& query = World::of(scene)->query;
    const std::span<const dtPolyRef> polygons = query.corridor(*start, *goal).polygons;
    if (polygons.back() != goal->polygon) return std::nullopt;

    std::vector<glm::vec3> points(2 * polygons.size() + 2);
    int count = 0;
    query.detour().findStraightPath(&start->position.x, &goal->position.x, polygons.data(),
                                    static_cast<int>(polygons.size()), &points.front().x, nullptr, nullptr, &count,
                                    static_cast<int>(points.size()));
    points.resize(static_cast<std::size_t>(count));
    if (count > 1) points.erase(points.begin());
    return points;
}

std::optional<glm::vec3> nearest_point(const Scene& scene, glm::vec3 point) {
    const std::optional<MeshPoint> found = locate(scene, "nearest_point: the point", point);
    return found ? std::optional(found->position) : std::nullopt;
}

} // namespace septet::navigation
