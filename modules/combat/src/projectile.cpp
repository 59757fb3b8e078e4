#include <septet/combat/projectile.hpp>

#include <septet/engine/scene/scene.hpp>

#include "flight.hpp"

#include <cmath>

namespace septet::combat {
namespace {

/// Scene component: the projectiles that have met a wall or run out of range in this step. A target on their last
/// stretch may still end them sooner, or turn them.
struct SpentProjectiles {
    struct Spent {
        EntityId projectile;
        AtWall at;
    };
    std::vector<Spent> all;

    SpentProjectiles() { all.reserve(256); }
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
    v.field("pitch", pitch);
}

void set_team_and_owner(Entity& spawned, const Entity& like, EntityId owner) {
    if (const auto* team = like.find<Team>()) spawned.set<Team>(*team);
    if (spawned.owns<Hitbox>()) spawned.get<Hitbox>().owner = owner;
    if (spawned.owns<Explosion>()) spawned.get<Explosion>().owner = owner;
}

void point_along(const ISpace& space, Entity& entity, glm::vec3 way) {
    if (way == glm::vec3(0)) return;
    space.turn_to(entity, way);
    if (!entity.owns<Projectile>()) return;
    auto& projectile = entity.get<Projectile>();
    const glm::vec2 level = space.ground_of(way);
    if (level != glm::vec2(0)) projectile.direction = direction_of(level);
    if (space.is_3d()) projectile.pitch = std::atan2(way.y, glm::length(level));
}

glm::vec3 tip_of(const ISpace& space, Entity& entity) {
    const auto* hitbox = entity.find<Hitbox>();
    return hitbox != nullptr ? space.bounds(box_of(&entity, *hitbox)).center() : glm::vec3(0);
}

std::optional<AtWall> fly(Entity& projectile, glm::vec3 way, bool stopped_by_walls, EntityId shooter) {
    const ISpace& space = space_of(projectile.scene());
    // From the middle of its hitbox: the feet of a shooter who stands against a wall lie on that wall's edge.
    const glm::vec3 from = space.measured(projectile.position) + tip_of(space, projectile);
    const EntityId owner = projectile.has<Hitbox>() ? projectile.get<Hitbox>().owner : EntityId{};
    const auto passes = [&](const Entity& body) {
        return &body == &projectile || body.id() == shooter || body.has<Hurtbox>();
    };
    const auto hit = stopped_by_walls ? space.cast(projectile.scene(), {from, way, owner}, passes) : std::nullopt;
    space.glide(projectile, hit ? way * hit->fraction : way);
    if (!hit) return std::nullopt;
    const float depth = glm::dot(hit->point - space.measured(projectile.position), hit->normal);
    return AtWall{projectile.position + hit->normal * std::max(depth, 0.0F), hit->normal};
}

void ProjectileSystem::init(Scene& scene) {
    scene.on<Struck>([&scene](const Struck& struck) {
        auto* projectile = scene.find<Projectile>(struck.hitbox);
        if (projectile == nullptr) return;
        Entity& entity = *scene.find(struck.hitbox);
        Entity* target = scene.find(struck.target);
        if (target != nullptr) splinter(entity, *target);
        if (projectile->pierce > 0) {
            --projectile->pierce;
        } else if (target != nullptr && glance_off(entity, *target)) {
            std::erase_if(scene.singleton<SpentProjectiles>().all,
                          [&](const auto& spent) { return spent.projectile == struck.hitbox; });
        } else {
            end_flight(entity, *projectile, entity.position);
        }
    });
}

void ProjectileSystem::physics(Scene& scene) {
    auto& spent = scene.singleton<SpentProjectiles>().all;
    spent.clear();
    scene.each<Projectile>([&](Entity& entity, Projectile& projectile) {
        const ISpace& space = space_of(scene);
        if (space.is_loose(entity)) {
            refuse_entity(entity, "its Projectile flies straight, and its Body3D falls; remove the Body3D, or for a "
                                  "grenade remove the Projectile and set the body's velocity on the event Shot");
        }
        const float distance = glm::clamp(projectile.range, 0.0F, projectile.speed * scene.dt());
        projectile.range -= distance;
        const auto wall = fly(entity, heading_of(space, projectile) * distance, projectile.stopped_by_walls);
        if (wall || projectile.range <= 0) spent.push_back({entity.id(), wall.value_or(AtWall{entity.position})});
    });
}

void ProjectileSystem::lifespan(Scene& scene) {
    for (const auto& [id, at] : scene.singleton<SpentProjectiles>().all) {
        const auto* projectile = scene.find<Projectile>(id);
        if (projectile == nullptr) continue;
        Entity& entity = *scene.find(id);
        if (!bounce_off(entity, at.normal)) end_flight(entity, *projectile, at.place);
    }
}

} // namespace septet::combat
