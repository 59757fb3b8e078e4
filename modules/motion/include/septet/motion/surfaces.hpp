#pragma once

#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/scene/entity_id.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

namespace septet::motion {

/// The entity's collider is a floor, such as a raft, a bridge or a floe. From the top, it takes the place of the tiles
/// under it, and carries the bodies whose middle is on it. In side view it gives its surface to the entity's `Solid`.
struct Platform {
    Surface surface = Surface::plain;
    float damage = 0;

    void visit(IVisitor& v);
};

/// What something stands on or in.
struct Footing {
    Surface surface = Surface::plain;
    float damage = 0;
    EntityId platform{}; ///< Null for tiles.
};

/// The `Platform` at a point, or of several the one with the nearest middle; or else the tile there.
Footing footing_at(Scene& scene, glm::vec2 point);
Footing footing_at(const Scene& scene, glm::vec2 point);

/// From the top: what is under the middle of its collider, or plain ground while its z is above 0.
/// In side view: the surface that it is in, or else stands on, and the worst damage of all that it touches.
/// The damage is also the worst of what a fast entity has passed in this step.
Footing footing_of(Entity& entity);

/// Where a fast entity was when it first crossed that surface in this step, before the place where it is now.
std::optional<glm::vec2> crossing_of(Entity& entity, Surface surface);

} // namespace septet::motion
