#pragma once

#include <septet/combat/projectile.hpp>

#include "hurtboxes.hpp"

// What projectiles, hitboxes and the things that are added to shots share.
namespace septet::combat {

/// The way that it flies, in the world.
inline glm::vec3 heading_of(const ISpace& space, const Projectile& projectile) {
    if (!space.is_3d()) return {projectile.direction, 0};
    return space.from_ground(projectile.direction * std::cos(projectile.pitch), std::sin(projectile.pitch));
}

/// Where a projectile has met a wall.
struct AtWall {
    glm::vec3 place{}; ///< The point in the open that is nearest to its position.
    glm::vec3 normal{};
};

/// Moves a projectile by `way`, or as far as the first wall if it is `stopped_by_walls`.
std::optional<AtWall> fly(Entity& projectile, glm::vec3 way, bool stopped_by_walls, EntityId shooter = {});
/// Passes on whose side a spawned thing is, and who is to blame for it.
void set_team_and_owner(Entity& spawned, const Entity& like, EntityId owner);
/// Turns the entity, and its `Projectile` if it has one, along a way that is not zero.
void point_along(const ISpace& space, Entity& entity, glm::vec3 way);
/// The middle of its `Hitbox`, from its position.
glm::vec3 tip_of(const ISpace& space, Entity& entity);
/// Whether its `Hitbox` hits what a wall hides.
bool ignores_walls(const Entity& entity);
/// The entity whose middle its `Orbit` circles, or null.
Entity* center_of_orbit(Entity& entity);

/// How far beyond a hit its `Chain` or `Bounce` is likely to look.
float further_reach(const ISpace& space, const Entity& entity);
/// Uses up the entity's `Chain`, if it has one, on arcs from the target of a hit.
void leap(Entity& cause, Entity& target, const Damage& hit, bool through_walls);
/// Uses up the shot's `Split`, if it has one.
void splinter(Entity& shot, Entity& target);
/// Each uses one of the shot's `Bounce`, and gives false if there is none.
bool glance_off(Entity& shot, Entity& target);
bool bounce_off(Entity& shot, glm::vec3 wall_normal);

} // namespace septet::combat
