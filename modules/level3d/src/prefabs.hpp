#pragma once

#include <septet/level3d.hpp>

namespace septet::level3d {

void add_character_prefabs(Scene& scene);
void add_prop_prefabs(Scene& scene);

/// A shape that stands on its entity, for a node that has no mesh.
struct StandIn {
    polygon::Shape shape = polygon::Shape::box;
    glm::vec3 size{1};
    std::uint32_t color = 0xffffff;
};

/// Shows the argument `model`, or else the node's own meshes, or else the stand-in. Gives the box round that.
const Extent& add_look(Entity& entity, const PrefabArgs& args, const StandIn& stand_in);

/// A box of the entity's `Extent`.
bullet::Collider& add_box(Entity& entity, bullet::Layers layer);
/// Makes that box an area that notices players, and hides the node's meshes.
void make_area(Entity& entity);

} // namespace septet::level3d
