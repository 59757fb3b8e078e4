#include <septet/combat/projectile.hpp>

#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"
#include "flight.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

float radius_of(const ISpace& space, const Explosion& explosion) {
    return std::min(space.measure(explosion.radius, Explosion::usual_radius), longest_reach);
}

/// Those with a hurtbox are knocked back by their damage, which their `Defense` has a say in.
void scatter_loose_bodies(const ISpace& space, Entity& entity, const Explosion& explosion, float speed) {
    space.each_loose(entity.scene(), entity.position, radius_of(space, explosion), [&](Entity& body) {
        if (&body == &entity || body.owns<Hurtbox>()) return;
        const CarriedBox whole{.entity = &body, .fitted = true};
        if (!explosion.through_walls && !space.is_exposed(whole, space.center_of(entity), &entity)) return;
        space.push(body, direction_of(space.center_of(body) - entity.position) * speed);
    });
}

void explode(const ISpace& space, Entity& entity, const Explosion& explosion) {
    Scene& scene = entity.scene();
    const float speed = space.measure(explosion.knockback, Explosion::usual_knockback);
    Damage damage{
        .amount = explosion.damage, .source = explosion.owner ? explosion.owner : entity.id(), .kind = explosion.kind};
    std::optional<Reached> nearest;
    for (const Reached& one :
         scene.singleton<Hurtboxes>().in_blast(entity, radius_of(space, explosion), explosion.through_walls)) {
        const glm::vec3 knock = direction_of(one.away) * speed;
        damage.target = one.target->id();
        damage.knockback = space.ground_of(knock);
        damage.rise = space.height_of(knock);
        scene.emit(damage);
        if (is_open_to_hits(*one.target) && (!nearest || glm::length(one.away) < glm::length(nearest->away))) {
            nearest = one;
        }
    }
    if (nearest) leap(entity, *nearest->target, damage, explosion.through_walls);
    scatter_loose_bodies(space, entity, explosion, speed);
    scene.emit(Exploded{entity.id(), entity.position, space.measure(explosion.radius, Explosion::usual_radius)});
    entity.terminate();
}

} // namespace

void Explosion::visit(IVisitor& v) {
    v.field("fuse", fuse);
    v.field("radius", radius, {.min = 0});
    v.field("damage", damage, {.min = 0});
    v.field("knockback", knockback);
    v.field("kind", kind);
    v.field("owner", owner);
    v.field("through_walls", through_walls);
}

void ExplosionSystem::interact(Scene& scene) {
    std::optional<Rect> extent;
    scene.each<Explosion>([&](Entity& entity, Explosion& explosion) {
        if (entity.terminated() || !count_down(explosion.fuse, scene.dt())) return;
        const ISpace& space = space_of(scene);
        const float radius = radius_of(space, explosion) + further_reach(space, entity);
        const Rect bounds = Circle{space.ground_of(entity.position), radius}.bounds();
        extent = extent.value_or(bounds).joined(bounds);
    });
    if (!extent) return;
    scene.singleton<Hurtboxes>().gather(scene, extent->grown({1, 1}));
    scene.each<const Explosion>([&](Entity& entity, const Explosion& explosion) {
        if (!entity.terminated() && run_out(explosion.fuse)) explode(space_of(scene), entity, explosion);
    });
}

} // namespace septet::combat
