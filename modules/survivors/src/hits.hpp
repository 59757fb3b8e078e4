#pragma once

#include <septet/survivors/weapons.hpp>

// What blasts and missiles share.
namespace septet::survivors {

/// Whether it is a hunter that is still alive.
bool is_prey(Entity& entity);

/// Emits the damage, with knockback along `direction`, and that of its chain, which is then spent.
void land_hit(Missile& cause, Entity& target, glm::vec2 direction);

/// Spawns it from the prefab `missile`, with its weapon's picture.
Entity* launch(Scene& scene, glm::vec2 from, const Missile& missile);

} // namespace septet::survivors
