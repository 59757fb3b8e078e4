#pragma once

#include "owned.hpp"

#include <septet/navigation/nav_mesh.hpp>

#include <DetourNavMeshQuery.h>

#include <optional>
#include <span>
#include <vector>

namespace septet::navigation {

struct MeshPoint {
    dtPolyRef polygon = 0;
    glm::vec3 position{};
};

/// The polygons that a path crosses.
struct Corridor {
    std::span<const dtPolyRef> polygons; ///< Never empty. Good until the next search.
    glm::vec3 end{};                     ///< In the last of them.
};

/// Searches in a mesh, which must outlive it. A point that is not finite is far from the mesh.
class MeshQuery {
public:
    MeshQuery(const dtNavMesh& mesh, const NavigationSettings& settings);

    /// The mesh under the feet of an agent.
    std::optional<MeshPoint> under(glm::vec3 feet) const;
    /// The same, or failing that a point further below or aside, or at last on any storey.
    std::optional<MeshPoint> nearest(glm::vec3 point) const;
    /// If the goal cannot be reached, it ends as near as it can.
    Corridor corridor(const MeshPoint& from, const MeshPoint& to) const;
    /// Where a straight walk ends that slides along the mesh's edges.
    glm::vec3 slide(const MeshPoint& from, glm::vec2 offset) const;

    dtNavMeshQuery& detour() const { return *query_; }
    const dtQueryFilter& filter() const { return filter_; }
    /// How far to the side of the mesh an agent that stands against a wall or on an edge may be.
    float side_reach() const { return reach_.x; }

private:
    std::optional<MeshPoint> within(glm::vec3 center, glm::vec3 reach) const;

    Owned<dtNavMeshQuery> query_;
    dtQueryFilter filter_;
    glm::vec3 reach_;
    mutable std::vector<dtPolyRef> found_;
};

} // namespace septet::navigation
