#include "mesh_query.hpp"

#include <glm/vector_relational.hpp>

#include <array>

namespace septet::navigation {
namespace {

constexpr int search_nodes = 16384;
constexpr float wide_reach = 2;
constexpr float any_storey = 1000;
constexpr float furthest_point = 1e7F; ///< Detour makes integers of coordinates.

} // namespace

MeshQuery::MeshQuery(const dtNavMesh& mesh, const NavigationSettings& settings)
    : query_(own(dtAllocNavMeshQuery(), dtFreeNavMeshQuery)),
      reach_(2 * (settings.agent_radius + settings.cell_size)),
      found_(search_nodes) {
    reach_.y = settings.agent_height / 2;
    require_memory(dtStatusSucceed(query_->init(&mesh, search_nodes)));
}

std::optional<MeshPoint> MeshQuery::within(glm::vec3 center, glm::vec3 reach) const {
    if (!glm::all(glm::lessThan(glm::abs(center), glm::vec3(furthest_point)))) return std::nullopt;
    MeshPoint point;
    query_->findNearestPoly(&center.x, &reach.x, &filter_, &point.polygon, &point.position.x);
    // Detour goes by the box round each polygon.
    const bool in_reach = glm::all(glm::lessThanEqual(glm::abs(point.position - center), reach));
    return point.polygon != 0 && in_reach ? std::optional(point) : std::nullopt;
}

std::optional<MeshPoint> MeshQuery::under(glm::vec3 feet) const {
    return within(feet, reach_);
}

std::optional<MeshPoint> MeshQuery::nearest(glm::vec3 point) const {
    if (const auto found = under(point)) return found;
    const float side = std::max(wide_reach, reach_.x);
    const float drop = 2 * reach_.y;
    if (const auto found = within(point - glm::vec3(0, drop, 0), {side, drop + reach_.y, side})) return found;
    return within(point, {side, any_storey, side});
}

Corridor MeshQuery::corridor(const MeshPoint& from, const MeshPoint& to) const {
    int count = 0;
    query_->findPath(from.polygon, to.polygon, &from.position.x, &to.position.x, &filter_, found_.data(), &count,
                     search_nodes);
    if (count == 0) return {{&from.polygon, 1}, from.position};
    Corridor corridor{{found_.data(), static_cast<std::size_t>(count)}, to.position};
    if (corridor.polygons.back() != to.polygon)
        query_->closestPointOnPoly(corridor.polygons.back(), &to.position.x, &corridor.end.x, nullptr);
    return corridor;
}

glm::vec3 MeshQuery::slide(const MeshPoint& from, glm::vec2 offset) const {
    const glm::vec3 to = from.position + glm::vec3(offset.x, 0, offset.y);
    glm::vec3 end = from.position;
    std::array<dtPolyRef, 64> visited{};
    int count = 0;
    query_->moveAlongSurface(from.polygon, &from.position.x, &to.x, &filter_, &end.x, visited.data(), &count,
                             static_cast<int>(visited.size()));
    if (count == 0) return from.position;
    const glm::vec3 level_end = end;
    query_->closestPointOnPoly(visited[static_cast<std::size_t>(count - 1)], &level_end.x, &end.x, nullptr);
    return end;
}

} // namespace septet::navigation
