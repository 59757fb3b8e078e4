#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::navigation {

/// Scene component: whom the mesh is built for. The defaults are those of a `bullet::Character`. Lengths are in metres.
/// A change builds the whole mesh again.
struct NavigationSettings {
    float agent_radius = 0.3F; ///< Paths keep so far from walls and edges, and agents twice as far from each other.
    float agent_height = 1.8F;
    float step_height = 0.35F;
    float max_slope = 0.8F; ///< In radians, up to 1.5.
    /// The side of the cells that solids are measured in. Twice the size builds four times as fast, but may close
    /// narrow doorways and steep stairs.
    float cell_size = 0.1F;
    bullet::Layers blocked_by = bullet::layer::any; ///< Solids and obstacles on other layers are left out.

    bool operator==(const NavigationSettings&) const = default;
    void visit(IVisitor& v);
};

/// The entity's collider is not built into the mesh, but closes the mesh round it while that collider is enabled. It is
/// for doors, and for what is moved or broken. Nothing can walk on top of it.
struct Obstacle {
    void visit(IVisitor& /*v*/) {}
};

/// Keeps the mesh in step with the scene, and offers itself as the scene's `INavigator`. Throws, naming the field, for
/// a setting that is out of range. Its `debug_draw` shows the mesh and the agents' paths.
/// Gather: reads NavigationSettings, Obstacle, Collider, Solid and Character, and plans the agents' velocities.
class NavigationSystem final : public ISystem {
public:
    void shutdown(Scene& scene) override;
    void gather(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::navigation
