#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::navigation {

/// Scene component: the size of the agent that the navigation mesh is built for. The defaults match a
/// `bullet::Character`. Changing any field builds the whole mesh again.
struct NavigationSettings {
    /// Paths keep this far from walls and edges, and agents keep twice as far from each other. At most 50 cells.
    float agent_radius = 0.3F;
    float agent_height = 1.8F; ///< The headroom that an agent needs. At most 120 cells.
    float step_height = 0.35F; ///< The highest step that an agent can climb. At most `agent_height`.
    float max_slope = 0.8F;    ///< The steepest slope that an agent can walk on, in radians.
    /// The side of the cells (voxels) that solids are measured in. Twice the size builds four times as fast, but may
    /// close narrow doorways and steep stairs.
    float cell_size = 0.1F;
    /// The collision layers of the solids and obstacles that shape the mesh. Other layers are left out.
    bullet::Layers blocked_by = bullet::layer::any;

    bool operator==(const NavigationSettings&) const = default;
    void visit(IVisitor& v);
};

/// Cuts a hole in the navigation mesh round the entity's collider, for as long as that collider is enabled. The
/// collider is not built into the mesh, so nothing walks on top of it. Use it for doors, and for things that move or
/// break.
struct Obstacle {
    void visit(IVisitor& /*v*/) {}
};

/// Rebuilds the navigation mesh as the scene changes, steers its agents, and provides the scene's `INavigator`. A
/// setting that is out of range throws an error that names the field. `debug_draw` shows the mesh and the agents'
/// paths.
/// Gather: reads NavigationSettings, Obstacle, Collider, Solid and Character, and plans the agents' velocities.
class NavigationSystem final : public ISystem {
public:
    void shutdown(Scene& scene) override;
    void gather(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::navigation
