#include <septet/combat/projectile.hpp>

#include <septet/combat/ai.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"
#include "flight.hpp"

namespace septet::combat {
namespace {

/// The point that the gun turns about.
glm::vec3 pivot_of(const ISpace& space, const Entity& entity, const Shooter& shooter) {
    if (!space.is_3d()) return entity.position + glm::vec3(shooter.pivot, 0);
    const glm::vec3 offset = space.from_ground(shooter.pivot, shooter.rise);
    return space.center_of(entity) + (entity.has<Orientation>() ? entity.get<Orientation>().rotation * offset : offset);
}

/// Of any length but zero.
glm::vec3 way_to_shoot(const ISpace& space, const Entity& entity, const Shooter& shooter) {
    const glm::vec3 pivot = space.measured(pivot_of(space, entity, shooter));
    const glm::vec2 aim = entity.has<Intent>() ? entity.get<Intent>().aim : glm::vec2(0);
    if (aim == glm::vec2(0) && shooter.aims_at_pointer) {
        if (const glm::vec3 way = space.under_pointer(entity) - pivot; way != glm::vec3(0)) return way;
    }
    const glm::vec3 way =
        aim != glm::vec2(0) ? space.from_ground(aim) : space.front_of(entity).value_or(space.from_ground({0, 1}));
    if (!space.is_3d()) return way;

    // A level aim says nothing of a target's height.
    const Entity* target = entity.has<Chase>() ? entity.scene().find(entity.get<Chase>().target) : nullptr;
    if (target != nullptr && space.center_of(*target) != pivot) return space.center_of(*target) - pivot;
    if (shooter.pitch == 0) return way;
    return heading_of(space, {.direction = direction_of(space.ground_of(way)), .pitch = shooter.pitch});
}

} // namespace

void Shooter::visit(IVisitor& v) {
    v.field("prefab", prefab);
    v.field("interval", interval, {.min = 0});
    v.field("count", count, {.min = 1, .max = 1000});
    v.field("spread", spread);
    v.field("wait", wait);
    v.field("pivot", pivot);
    v.field("muzzle", muzzle, {.min = 0});
    v.field("aims_at_pointer", aims_at_pointer);
    v.field("rise", rise);
    v.field("pitch", pitch);
}

glm::vec3 aim_of(const Entity& entity) {
    return direction_of(way_to_shoot(space_of(entity), entity, entity.get<Shooter>()));
}

Entity* detail::shoot_along(Entity& shooter, std::string_view prefab, glm::vec3 way, glm::vec3 from) {
    const ISpace& space = space_of(shooter);
    Entity* shot = shooter.scene().spawn_prefab(prefab, from);
    if (shot == nullptr) return nullptr;
    set_team_and_owner(*shot, shooter, shooter.id());
    if (space.measured(way) != glm::vec3(0)) point_along(space, *shot, space.measured(way));
    shooter.scene().emit(Shot{shooter.id(), shot->id()});
    return shot;
}

Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from) {
    return detail::shoot_along(shooter, prefab, space_of(shooter).from_ground(direction), from);
}

void ShooterSystem::controller(Scene& scene) {
    scene.each<Shooter, const Intent>([&](Entity& entity, Shooter& shooter, const Intent& intent) {
        if (!count_down(shooter.wait, scene.dt()) || !intent.attack.held || !can_act(entity)) return;
        shooter.wait = shooter.interval;
        const ISpace& space = space_of(scene);
        const glm::vec3 aim = way_to_shoot(space, entity, shooter);
        for (int i = 0; i < shooter.count; ++i) {
            const float place = static_cast<float>(i) - static_cast<float>(shooter.count - 1) / 2;
            const glm::vec2 level = rotated(space.ground_of(aim), place * shooter.spread);
            Entity* shot = detail::shoot_along(entity, shooter.prefab, space.from_ground(level, space.height_of(aim)),
                                               pivot_of(space, entity, shooter));
            if (shot == nullptr || !(shooter.muzzle > 0)) continue;
            const auto* projectile = shot->find<Projectile>();
            fly(*shot, direction_of(aim) * shooter.muzzle, projectile == nullptr || projectile->stopped_by_walls,
                entity.id());
        }
    });
}

} // namespace septet::combat
