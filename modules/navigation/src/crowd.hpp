#pragma once

#include "mesh_query.hpp"
#include "tiled_mesh.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/navigator.hpp>

#include <DetourCrowd.h>

namespace septet::navigation {

/// Agents on the mesh. Detour's crowd gives each a velocity, but physics moves them, so their positions are given to
/// the crowd anew in each step. Their paths are planned here, since the crowd's own queue plans too few in a step to
/// follow moving goals.
class Crowd final : public INavigator {
public:
    static constexpr int max_agents = 8192; ///< Detour's grid of neighbours counts in 16 bits.

    Crowd(const TiledMesh& mesh, const MeshQuery& query, const NavigationSettings& settings)
        : mesh_(mesh), query_(query), settings_(settings) {}

    /// Follows the entities to where they now are, and plans their velocities for this step.
    void update(const Scene& scene);

    std::optional<Steering> steer(const Entity& entity, glm::vec3 goal, float pace) override;
    void stop(const Entity& entity) override;
    std::optional<glm::vec3> walk_from(glm::vec3 point, glm::vec2 offset) const override;

    /// Calls `fn` for each straight stretch of each agent's next few.
    void each_stretch(FunctionRef<void(glm::vec3, glm::vec3)> fn) const;

private:
    /// What Detour's agent of the same index does not hold.
    struct Agent {
        EntityId entity{};
        double asked_at = 0;
        glm::vec3 position{}; ///< The entity's, at the last update.
        glm::vec2 move{};     ///< The share of its speed that the last update planned.

        std::optional<MeshPoint> goal{};
        glm::vec3 planned_goal{};
        std::uint64_t planned_version = 0; ///< Of the mesh. Zero while it waits for a path to a new goal.
        double planned_at = 0;
        bool reachable = false;
        bool truncated = false; ///< Its path was longer than Detour's agent holds.
    };

    /// The entity's index, where it is added if need be. Empty if it is off the mesh.
    std::optional<int> enrol(const Entity& entity);
    void grow();
    void dismiss(int index);
    bool follow_entity(const Entity& entity, Agent& agent, dtCrowdAgent& detour);
    const std::optional<MeshPoint>& locate_goal(glm::vec3 goal);
    void follow_goal(Agent& agent, dtCrowdAgent& detour, const MeshPoint& goal, double now);
    void plan_path(Agent& agent, dtCrowdAgent& detour, double now);
    bool has_arrived(const Agent& agent, const dtCrowdAgent& detour) const;

    const TiledMesh& mesh_;
    const MeshQuery& query_;
    NavigationSettings settings_;
    Owned<dtCrowd> crowd_{nullptr, nullptr};
    std::vector<Agent> agents_;
    std::vector<int> indices_; ///< By the entity's slot. An entry may be out of date.
    int count_ = 0;
    int plans_left_ = 0;
    double replan_seconds_ = 0;

    // Many agents ask for the same goal in a row.
    std::optional<glm::vec3> last_goal_;
    std::optional<MeshPoint> last_goal_on_mesh_;
};

} // namespace septet::navigation
