#include <septet/combat/projectile.hpp>

#include <septet/combat/hitbox.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/intent.hpp>
#include <septet/engine/shared/pose.hpp>
#include <septet/motion/queries.hpp>

#include "countdown.hpp"
#include "team_of.hpp"

#include <cmath>

namespace septet::combat {
namespace {

glm::vec2 turned(glm::vec2 v, float radians) {
    const float c = std::cos(radians);
    const float s = std::sin(radians);
    return {v.x * c - v.y * s, v.x * s + v.y * c};
}

/// Passes on whose side a spawned thing is, and who is to blame for it.
void enlist(Entity& spawned, const Entity& like, EntityId owner) {
    if (const auto* team = like.find<Team>()) spawned.set<Team>(*team);
    if (spawned.owns<Hitbox>()) spawned.get<Hitbox>().owner = owner;
    if (spawned.owns<Explosion>()) spawned.get<Explosion>().owner = owner;
}

void end_flight(Entity& entity, const Projectile& projectile) {
    if (entity.terminated()) return;
    Scene& scene = entity.scene();
    entity.terminate();
    scene.emit(ProjectileEnded{entity.id(), entity.position});
    if (projectile.leaves.empty()) return;
    if (Entity* left = scene.spawn_prefab(projectile.leaves, entity.position)) {
        enlist(*left, entity, entity.owns<Hitbox>() ? entity.get<Hitbox>().owner : EntityId{});
    }
}

} // namespace

void Projectile::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
    v.field("direction", direction);
    v.field("range", range);
    v.field("pierce", pierce, {.min = 0});
    v.field("stopped_by_walls", stopped_by_walls);
    v.field("leaves", leaves);
}

void Shooter::visit(IVisitor& v) {
    v.field("prefab", prefab);
    v.field("interval", interval, {.min = 0});
    v.field("count", count, {.min = 1, .max = 1000});
    v.field("spread", spread);
    v.field("wait", wait);
}

void Explosion::visit(IVisitor& v) {
    v.field("fuse", fuse);
    v.field("radius", radius, {.min = 0});
    v.field("damage", damage, {.min = 0});
    v.field("knockback", knockback);
    v.field("kind", kind);
    v.field("owner", owner);
}

Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from) {
    Entity* shot = shooter.scene().spawn_prefab(prefab, from);
    if (shot == nullptr) return nullptr;
    enlist(*shot, shooter, shooter.id());
    if (direction != glm::vec2(0)) {
        if (shot->owns<Projectile>()) shot->get<Projectile>().direction = direction_of(direction);
        if (shot->owns<Facing>()) shot->get<Facing>().direction = direction_of(direction);
    }
    shooter.scene().emit(Shot{shooter.id(), shot->id()});
    return shot;
}

void ShooterSystem::controller(Scene& scene) {
    scene.each<Shooter, const Intent>([&](Entity& entity, Shooter& shooter, const Intent& intent) {
        if (!count_down(shooter.wait, scene.dt()) || !intent.attack.held || !can_act(entity)) return;
        shooter.wait = shooter.interval;
        const glm::vec2 ahead = entity.has<Facing>() ? entity.get<Facing>().direction : Facing{}.direction;
        const glm::vec2 aim = intent.aim != glm::vec2(0) ? intent.aim : ahead;
        for (int i = 0; i < shooter.count; ++i) {
            const float place = static_cast<float>(i) - static_cast<float>(shooter.count - 1) / 2;
            shoot(entity, shooter.prefab, turned(aim, place * shooter.spread), entity.position);
        }
    });
}

void ProjectileSystem::init(Scene& scene) {
    scene.on<Struck>([&scene](const Struck& struck) {
        auto* projectile = scene.find<Projectile>(struck.hitbox);
        if (projectile == nullptr) return;
        if (projectile->pierce > 0) {
            --projectile->pierce;
        } else {
            end_flight(*scene.find(struck.hitbox), *projectile);
        }
    });
}

void ProjectileSystem::physics(Scene& scene) {
    scene.each<Projectile>([&](Entity& entity, Projectile& projectile) {
        const float distance = glm::clamp(projectile.range, 0.0F, projectile.speed * scene.dt());
        glm::vec2 way = projectile.direction * distance;
        projectile.range -= distance;
        bool ends = projectile.range <= 0;
        if (projectile.stopped_by_walls) {
            // From the middle of its hitbox: the feet of a shooter who stands against a wall lie on that wall's edge.
            const auto* hitbox = entity.find<Hitbox>();
            const glm::vec2 from =
                glm::vec2(entity.position) + (hitbox != nullptr ? hitbox->area.center() : glm::vec2(0));
            const motion::Filter walls{.ignore = hitbox != nullptr ? hitbox->owner : EntityId{}, .solids_only = true};
            if (const auto hit = motion::cast(scene, Ray{from, from + way}, walls)) {
                way *= hit->fraction;
                ends = true;
            }
        }
        entity.position += glm::vec3(way, 0);
        if (ends) end_flight(entity, projectile);
    });
}

void ExplosionSystem::interact(Scene& scene) {
    scene.each<Explosion>([&](Entity& entity, Explosion& explosion) {
        if (entity.terminated() || !count_down(explosion.fuse, scene.dt())) return;
        const Circle blast{entity.position, explosion.radius};
        scene.each<const Hurtbox>([&](Entity& target, const Hurtbox& hurtbox) {
            const Rect area = hurtbox.area.moved(target.position);
            if (&target == &entity || allied(team_of(entity), team_of(target)) || !overlaps(blast, area)) return;
            scene.emit(Damage{.target = target.id(),
                              .amount = explosion.damage,
                              .source = explosion.owner ? explosion.owner : entity.id(),
                              .kind = explosion.kind,
                              .knockback = direction_of(area.center() - blast.center) * explosion.knockback});
        });
        scene.emit(Exploded{entity.id(), entity.position, explosion.radius});
        entity.terminate();
    });
}

} // namespace septet::combat
