#include <septet/combat/projectile.hpp>

#include <septet/combat/hitbox.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/camera2d.hpp>

#include "countdown.hpp"
#include "space.hpp"
#include "team_of.hpp"

#include <cmath>

namespace septet::combat {
namespace {

glm::vec2 turned(glm::vec2 v, float radians) {
    const float c = std::cos(radians);
    const float s = std::sin(radians);
    return {v.x * c - v.y * s, v.x * s + v.y * c};
}

glm::vec2 aim_of(const Entity& entity, const Shooter& shooter, const Intent& intent) {
    if (intent.aim != glm::vec2(0)) return intent.aim;
    if (const Scene& scene = entity.scene(); shooter.aims_at_pointer) {
        const glm::vec2 pointer =
            scene.singleton<Camera2D>().to_world(scene.input().pointer(), scene.singleton<Screen>());
        const glm::vec2 way = pointer - (glm::vec2(entity.position) + shooter.pivot);
        if (way != glm::vec2(0)) return way;
    }
    return entity.has<Facing>() ? entity.get<Facing>().direction : Facing{}.direction;
}

/// Passes on whose side a spawned thing is, and who is to blame for it.
void set_team_and_owner(Entity& spawned, const Entity& like, EntityId owner) {
    if (const auto* team = like.find<Team>()) spawned.set<Team>(*team);
    if (spawned.owns<Hitbox>()) spawned.get<Hitbox>().owner = owner;
    if (spawned.owns<Explosion>()) spawned.get<Explosion>().owner = owner;
}

/// Scene component: the projectiles that have met a wall or run out of range in this step. A target on their last
/// stretch may still end them sooner.
struct SpentProjectiles {
    struct Spent {
        EntityId projectile;
        glm::vec3 place; ///< For what it leaves.
    };
    std::vector<Spent> all;
};

void end_flight(Entity& entity, const Projectile& projectile, glm::vec3 place) {
    if (entity.terminated()) return;
    Scene& scene = entity.scene();
    entity.terminate();
    scene.emit(ProjectileEnded{entity.id(), entity.position});
    if (projectile.leaves.empty()) return;
    if (Entity* left = scene.spawn_prefab(projectile.leaves, place)) {
        set_team_and_owner(*left, entity, entity.owns<Hitbox>() ? entity.get<Hitbox>().owner : EntityId{});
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
    v.field("pivot", pivot);
    v.field("muzzle", muzzle, {.min = 0});
    v.field("aims_at_pointer", aims_at_pointer);
}

void Explosion::visit(IVisitor& v) {
    v.field("fuse", fuse);
    v.field("radius", radius, {.min = 0});
    v.field("damage", damage, {.min = 0});
    v.field("knockback", knockback);
    v.field("kind", kind);
    v.field("owner", owner);
    v.field("through_walls", through_walls);
}

Entity* shoot(Entity& shooter, std::string_view prefab, glm::vec2 direction, glm::vec3 from) {
    Entity* shot = shooter.scene().spawn_prefab(prefab, from);
    if (shot == nullptr) return nullptr;
    set_team_and_owner(*shot, shooter, shooter.id());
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
        const glm::vec2 aim = aim_of(entity, shooter, intent);
        for (int i = 0; i < shooter.count; ++i) {
            const float place = static_cast<float>(i) - static_cast<float>(shooter.count - 1) / 2;
            Entity* shot = shoot(entity, shooter.prefab, turned(aim, place * shooter.spread),
                                 entity.position + glm::vec3(shooter.pivot, 0));
            if (shot == nullptr || !(shooter.muzzle > 0)) continue;
            const auto* projectile = shot->find<Projectile>();
            fly(*shot, direction_of(aim) * shooter.muzzle, projectile == nullptr || projectile->stopped_by_walls);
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
            Entity& entity = *scene.find(struck.hitbox);
            end_flight(entity, *projectile, entity.position);
        }
    });
}

void ProjectileSystem::physics(Scene& scene) {
    scene.singleton<SpentProjectiles>().all.clear();
    scene.each<Projectile>([&](Entity& entity, Projectile& projectile) {
        const float distance = glm::clamp(projectile.range, 0.0F, projectile.speed * scene.dt());
        projectile.range -= distance;
        const auto at_wall = fly(entity, projectile.direction * distance, projectile.stopped_by_walls);
        if (!at_wall && projectile.range > 0) return;
        scene.singleton<SpentProjectiles>().all.push_back({entity.id(), at_wall.value_or(entity.position)});
    });
}

void ProjectileSystem::lifespan(Scene& scene) {
    for (const auto& [id, place] : scene.singleton<SpentProjectiles>().all) {
        if (const auto* projectile = scene.find<Projectile>(id)) end_flight(*scene.find(id), *projectile, place);
    }
}

void ExplosionSystem::interact(Scene& scene) {
    std::optional<Rect> extent;
    scene.each<Explosion>([&](Entity& entity, Explosion& explosion) {
        if (entity.terminated() || !count_down(explosion.fuse, scene.dt())) return;
        const Rect bounds = Circle{entity.position, std::min(explosion.radius, 1e18F)}.bounds();
        extent = extent.value_or(bounds).joined(bounds);
    });
    if (!extent) return;
    auto& hurtboxes = scene.singleton<Hurtboxes>();
    hurtboxes.gather_within(scene, extent->grown({1, 1}));

    scene.each<const Explosion>([&](Entity& entity, const Explosion& explosion) {
        if (entity.terminated() || !run_out(explosion.fuse)) return;
        for (const Reached& one :
             hurtboxes.in_blast(entity, std::min(explosion.radius, 1e18F), explosion.through_walls)) {
            scene.emit(Damage{.target = one.target->id(),
                              .amount = explosion.damage,
                              .source = explosion.owner ? explosion.owner : entity.id(),
                              .kind = explosion.kind,
                              .knockback = direction_of(one.away) * explosion.knockback});
        }
        scene.emit(Exploded{entity.id(), entity.position, explosion.radius});
        entity.terminate();
    });
}

} // namespace septet::combat
