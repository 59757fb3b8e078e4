#pragma once

#include <septet/motion/queries.hpp>
#include <septet/survivors/weapons.hpp>

// What blasts and missiles share.
namespace septet::survivors {

/// What stops shots. It leaves out the horde's own layer, which a ray would have to wade through.
inline constexpr motion::Filter only_walls{.mask = motion::layer::walls | motion::layer::props, .solids_only = true};

/// Whether it is a hunter that is still alive.
bool is_prey(Entity& entity);

/// Whether no wall hides the hunter from that point, or the weapon goes through walls.
bool can_reach(const Missile& cause, glm::vec2 from, Entity& hunter);

/// Emits the damage, with knockback along `direction`, and that of its chain, which is then spent.
void land_hit(Missile& cause, Entity& target, glm::vec2 direction);

/// Spawns it from the prefab `missile`, with its weapon's picture.
Entity* launch(Scene& scene, glm::vec2 from, const Missile& missile);

} // namespace septet::survivors
