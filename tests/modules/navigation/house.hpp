#pragma once

#include <modules/bullet/yard.hpp>

#include <septet/combat.hpp>
#include <septet/navigation.hpp>

namespace septet::navigation {

using bullet::about;
using test::error_of;
using test::mentions;

/// A floor of 16 metres square about the origin, with its top at a height of zero.
struct House : bullet::Yard {
    House() {
        floor.get<bullet::Collider>().size = {16, 1, 16};
        scene.add_bundle<NavigationBundle>();
        scene.add_bundle<combat::CombatRules>();
    }

    /// Across the whole floor at an x of zero, but for a doorway of one metre at that z.
    void wall_with_doorway(float z) {
        solid({0, 1.5F, z - 10.5F}, {0.2F, 3, 20});
        solid({0, 1.5F, z + 10.5F}, {0.2F, 3, 20});
    }
    Entity& door(float z) {
        Entity& entity = solid({0, 1.5F, z}, {0.05F, 3, 1});
        entity.add<Obstacle>();
        return entity;
    }
    /// A floor at a height of 3 over all of x below zero, and stairs that rise to it from an x of 4.5, at a z of 6.
    void upper_storey() {
        solid({-4, 2.9F, 0}, {8, 0.2F, 16});
        for (int i = 0; i < 15; ++i) {
            const float top = 3 - 0.2F * static_cast<float>(i);
            solid({0.15F + 0.3F * static_cast<float>(i), top / 2, 6}, {0.3F, top, 1.6F});
        }
    }
    Entity& chaser(glm::vec3 at, const Entity& target, combat::Chase chase = {}) {
        Entity& entity = walker(at);
        chase.target = target.id();
        entity.add(chase);
        return entity;
    }

    bool connects(glm::vec3 from, glm::vec3 to) const { return find_path(scene, from, to).has_value(); }
    /// Steps until the entity is within `reach` of the point, and says whether it got there in time.
    bool comes_to(const Entity& entity, glm::vec3 point, float reach, int frames) {
        for (; frames > 0 && glm::distance(entity.position, point) > reach; --frames) step();
        UNSCOPED_INFO("it is at " << Catch::StringMaker<glm::vec3>::convert(entity.position));
        return frames > 0;
    }
};

} // namespace septet::navigation
