#include "hits.hpp"
#include "looks.hpp"
#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/survivors/hunter.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

constexpr float chain_reach = 48;    ///< Pixels from one hunter to the next.
constexpr float bounce_reach = 96;   ///< Pixels within which a glancing shot finds its next target.
constexpr float lesser_share = 0.5F; ///< Of the damage, for an arc or a splinter.
constexpr float splinter_seconds = 0.4F;
constexpr float splinter_scale = 0.7F;
constexpr float splinter_fan = 1.6F; ///< Radians.
/// So that a slow hunter that has crossed a missile's way in this step is among those looked at.
constexpr float fastest_step = 4;

void hurt(const Missile& cause, Entity& target, float share, glm::vec2 direction) {
    target.scene().emit(combat::Damage{.target = target.id(),
                                       .amount = cause.stats.damage * share,
                                       .source = cause.owner,
                                       .kind = cause.weapon,
                                       .knockback = direction * cause.stats.knockback});
}

void point_sprite(Entity& entity, glm::vec2 way) {
    if (auto* sprite = entity.find<pixel::Sprite>()) sprite->rotation = std::atan2(way.y, way.x);
}

/// Whether the two came to touch in this step. So one pass is one hit, and a missile needs no list of its victims.
bool comes_to_touch(const Missile& missile, glm::vec2 from, glm::vec2 to, const Entity& hunter) {
    const glm::vec2 center = motion::center_of(hunter);
    const glm::vec2 before = center - (glm::vec2(hunter.position) - motion::position_at(hunter, 0)) - from;
    const glm::vec2 change = center - to - before;
    const float reach = missile.stats.size + hunter.get<motion::Collider>().size.x / 2;
    if (glm::length(before) < reach) return missile.fresh;
    const float moved = glm::dot(change, change);
    const float closest = moved > 0 ? std::clamp(-glm::dot(before, change) / moved, 0.0F, 1.0F) : 0;
    return glm::length(before + change * closest) < reach;
}

void splinter(Scene& scene, Missile& missile, glm::vec2 at) {
    const int count = std::exchange(missile.stats.split, 0);
    for (int i = 0; i < count; ++i) {
        const float place = (static_cast<float>(i) + 0.5F) / static_cast<float>(count) - 0.5F;
        launch(scene, at,
               {.weapon = missile.weapon,
                .owner = missile.owner,
                .stats = {.damage = missile.stats.damage * lesser_share,
                          .speed = missile.stats.speed,
                          .seconds = splinter_seconds,
                          .size = missile.stats.size * splinter_scale,
                          .knockback = missile.stats.knockback * lesser_share},
                .direction = rotated(missile.direction, place * 2 * splinter_fan),
                .last_hit = missile.last_hit});
    }
}

/// Towards another hunter, or else back.
void glance_off(Scene& scene, Missile& missile, glm::vec2 at) {
    const Entity* next = motion::nearest(scene, at, bounce_reach, only_enemies, [&](Entity& other) {
        return is_prey(other) && other.id() != missile.last_hit;
    });
    const glm::vec2 way = next != nullptr ? motion::center_of(*next) - at : glm::vec2(0);
    missile.direction = way != glm::vec2(0) ? direction_of(way) : -missile.direction;
}

/// Hits what lies between the two points and is exposed to `origin`, nearest first. True if it glanced off one.
bool hit_along(Entity& entity, Missile& missile, glm::vec2 from, glm::vec2 to, glm::vec2 origin) {
    Scene& scene = entity.scene();
    bool glanced = false;
    const Circle area{from, glm::distance(from, to) + missile.stats.size + fastest_step};
    motion::each_overlapping(scene, area, passing_enemies, [&](Entity& hunter) {
        if (glanced || entity.terminated() || !is_prey(hunter) || !comes_to_touch(missile, from, to, hunter)) return;
        if ((hunter.id() == missile.last_hit && !missile.orbits) || !can_reach(missile, origin, hunter)) return;
        missile.last_hit = hunter.id();
        land_hit(missile, hunter, missile.direction);
        if (missile.orbits) return;
        splinter(scene, missile, motion::center_of(hunter));
        if (missile.stats.pierce > 0) {
            --missile.stats.pierce;
        } else if (missile.stats.bounce > 0) {
            --missile.stats.bounce;
            glance_off(scene, missile, to);
            glanced = true;
        } else {
            entity.terminate();
        }
    });
    missile.fresh = glanced;
    return glanced;
}

void fly(Entity& entity, Missile& missile) {
    Scene& scene = entity.scene();
    const glm::vec2 from = entity.position;
    glm::vec2 to = from + missile.direction * missile.stats.speed * scene.dt();
    const auto wall = motion::cast(scene, Ray{from, to}, only_walls);
    constexpr float clearance = 0.25F;
    if (wall) to = wall->point + wall->normal * clearance;
    entity.position = {to, entity.position.z};
    if (!hit_along(entity, missile, from, to, from) && wall) {
        if (missile.stats.bounce <= 0 || wall->normal == glm::vec2(0)) {
            entity.terminate();
            return;
        }
        --missile.stats.bounce;
        missile.direction = glm::reflect(missile.direction, wall->normal);
        missile.last_hit = {};
    }
    point_sprite(entity, missile.direction);
}

void orbit(Entity& entity, Missile& missile) {
    const Entity* owner = entity.scene().find(missile.owner);
    if (owner == nullptr) {
        entity.terminate();
        return;
    }
    const float angle = missile.stats.speed * entity.scene().dt() / std::max(missile.stats.range, 1.0F);
    missile.direction = direction_of(rotated(missile.direction, angle));
    const glm::vec2 from = entity.position;
    const glm::vec2 to = motion::center_of(*owner) + missile.direction * missile.stats.range;
    entity.position = {to, entity.position.z};
    hit_along(entity, missile, from, to, motion::center_of(*owner));
    point_sprite(entity, {-missile.direction.y, missile.direction.x});
}

} // namespace

void Missile::visit(IVisitor& v) {
    v.field("weapon", weapon);
    v.field("owner", owner);
    v.field("stats", stats);
    v.field("direction", direction);
    v.field("orbits", orbits);
    v.field("fresh", fresh);
    v.field("last_hit", last_hit);
}

bool is_prey(Entity& entity) {
    return entity.has<Hunter>() && !entity.has<combat::Dying>();
}

bool can_reach(const Missile& cause, glm::vec2 from, Entity& hunter) {
    Scene& scene = hunter.scene();
    if (motion::is_exposed(motion::region_of(hunter), from, scene.find(cause.owner))) return true;
    const auto& weapons = scene.singleton<Rules>().weapons;
    const auto weapon = weapons.find(cause.weapon);
    return weapon != weapons.end() && weapon->second.through_walls;
}

void land_hit(Missile& cause, Entity& target, glm::vec2 direction) {
    hurt(cause, target, 1, direction);
    Scene& scene = target.scene();
    const auto leaps = static_cast<std::size_t>(std::clamp(std::exchange(cause.stats.chain, 0), 0, most_of_a_count));
    std::array<const Entity*, most_of_a_count + 1> links{&target};
    for (std::size_t i = 0; i < leaps; ++i) {
        const glm::vec2 from = motion::center_of(*links[i]);
        Entity* next = motion::nearest(scene, from, chain_reach, only_enemies, [&](Entity& other) {
            return is_prey(other) && std::ranges::find(links, &other) == links.end() && can_reach(cause, from, other);
        });
        if (next == nullptr) return;
        links[i + 1] = next;
        hurt(cause, *next, lesser_share, {});
        scene.emit(Arced{cause.weapon, from, motion::center_of(*next)});
    }
}

Entity* launch(Scene& scene, glm::vec2 from, const Missile& missile) {
    Entity* entity = scene.spawn_prefab("survivors/missile", {from, 0});
    if (entity == nullptr) return nullptr;
    entity->set<Missile>(missile);
    const Weapon& weapon = weapon_named(scene, missile.weapon);
    set_sprite(*entity, look_of(scene, missile.weapon, weapon));
    point_sprite(*entity, missile.direction);
    if (weapon.stats.size > 0) entity->set<Scale>({glm::vec3(missile.stats.size / weapon.stats.size)});
    return entity;
}

void MissileSystem::interact(Scene& scene) {
    scene.each<Missile>([&](Entity& entity, Missile& missile) {
        missile.orbits ? orbit(entity, missile) : fly(entity, missile);
        missile.stats.seconds -= scene.dt();
        if (missile.stats.seconds < scene.dt() / 2) entity.terminate();
    });
}

} // namespace septet::survivors
