#pragma once

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

namespace septet::motion {

/// Makes the entity's collider a floor, such as a raft, a bridge or an ice floe. In top-down view the floor replaces
/// the tiles under it, and carries each body whose middle is on it. In side view it gives a surface to the entity's
/// `Solid`.
struct Platform {
    Surface surface = Surface::plain; ///< The kind of floor that `footing_of` reports here.
    float damage = 0;                 ///< The damage that `footing_of` reports here, as for a harmful tile.

    void visit(IVisitor& v);
};

/// The ground that an entity stands on, or the water that it is in.
struct Footing {
    Surface surface = Surface::plain;
    float damage = 0;
    EntityId platform{}; ///< The `Platform` that is the ground. Null for tiles.
};

/// The footing at a point: that of the `Platform` there, or else of the tile. Of several platforms, the one with the
/// nearest middle counts.
Footing footing_at(Scene& scene, glm::vec2 point);
Footing footing_at(const Scene& scene, glm::vec2 point);

/// In top-down view: the footing under the middle of the entity's collider, or plain ground while its z is above 0.
/// In side view: the surface that the entity is in, or else stands on, and the worst damage of all that it touches.
/// For a fast entity, the damage is the worst along its path in this step.
Footing footing_of(Entity& entity);

/// Where a fast entity first crossed the surface in this step, if it did so on the way to its present position.
std::optional<glm::vec2> crossing_of(Entity& entity, Surface surface);

} // namespace septet::motion
