#include <septet/combat/hitbox.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/draw/debug.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/pose.hpp>

#include "countdown.hpp"
#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

struct Reached {
    float fraction; ///< Of this step's flight.
    Entity* target;
};

void forget_old_victims(Hitbox& hitbox, float dt) {
    if (hitbox.repeat <= 0) return;
    for (Hitbox::Victim& victim : hitbox.victims) victim.seconds_ago += dt;
    std::erase_if(hitbox.victims, [&](const auto& victim) { return run_out(hitbox.repeat - victim.seconds_ago); });
}

/// A projectile hits all along this step's flight, and anything else only where it is.
Rect area_before(const Entity& entity, const Hitbox& hitbox) {
    return hitbox.area.moved(entity.has<Projectile>() ? entity.previous_position() : entity.position);
}

bool spares(const Entity& entity, const Hitbox& hitbox, EntityId target) {
    return target == entity.id() || target == hitbox.owner ||
           std::ranges::find(hitbox.victims, target, &Hitbox::Victim::entity) != hitbox.victims.end();
}

glm::vec2 knock_direction(const Entity& entity, const Entity& origin, const Entity& target) {
    if (const auto* projectile = entity.find<Projectile>()) return projectile->direction;
    const glm::vec2 away = direction_of(glm::vec2(target.position - origin.position));
    if (away != glm::vec2(0)) return away;
    return origin.has<Facing>() ? origin.get<Facing>().direction : Facing{}.direction;
}

void strike(Scene& scene, Entity& entity, Hitbox& hitbox, const Entity& target) {
    Entity* owner = scene.find(hitbox.owner);
    Entity& origin = owner != nullptr ? *owner : entity;
    hitbox.victims.push_back({target.id()});
    if (hitbox.hit_pause > 0 && !entity.has<Projectile>()) origin.set<HitPause>({hitbox.hit_pause});
    scene.emit(Struck{entity.id(), target.id()});
    scene.emit(Damage{.target = target.id(),
                      .amount = hitbox.damage,
                      .source = hitbox.owner ? hitbox.owner : entity.id(),
                      .kind = hitbox.kind,
                      .knockback = knock_direction(entity, origin, target) * hitbox.knockback,
                      .hit_pause = hitbox.hit_pause,
                      .status = hitbox.status});
}

} // namespace

void Hurtbox::visit(IVisitor& v) {
    v.field("area", area);
}

void Hitbox::Victim::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("seconds_ago", seconds_ago);
}

void Hitbox::visit(IVisitor& v) {
    v.field("area", area);
    v.field("damage", damage, {.min = 0});
    v.field("kind", kind);
    v.field("knockback", knockback);
    v.field("hit_pause", hit_pause, {.min = 0});
    v.field("status", status);
    v.field("owner", owner);
    v.field("repeat", repeat, {.min = 0});
    v.field("victims", victims);
}

void HitboxSystem::init(Scene& scene) {
    scene.on_loss<Hitbox>([](Entity&, Hitbox& hitbox, Loss) { hitbox.victims.clear(); });
}

void HitboxSystem::interact(Scene& scene) {
    const std::optional<int> attackers = common_team<Hitbox>(scene);
    if (!attackers) return;
    // Only what some hitbox could reach is sorted, so that a few swords cost little among a horde.
    glm::vec2 low(std::numeric_limits<float>::infinity());
    glm::vec2 high = -low;
    scene.each<const Hitbox>([&](Entity& entity, const Hitbox& hitbox) {
        const Rect swept = area_before(entity, hitbox).joined(hitbox.area.moved(entity.position));
        low = glm::min(low, swept.position);
        high = glm::max(high, swept.end());
    });

    targets_.clear();
    float widest = 0;
    scene.each<const Hurtbox, Without<Dying>, Without<Invulnerable>>([&](Entity& entity, const Hurtbox& hurtbox) {
        const Rect area = hurtbox.area.moved(entity.position);
        if (area.left() > high.x || area.right() < low.x || area.top() > high.y || area.bottom() < low.y) return;
        if (entity.terminated() || allied(*attackers, team_of(entity))) return;
        targets_.push_back({area, entity.id(), team_of(entity)});
        widest = std::max(widest, hurtbox.area.size.x);
    });
    const auto left_edge = [](const Target& target) { return target.area.left(); };
    std::ranges::sort(targets_, {}, [](const Target& target) { return std::pair(target.area.left(), target.entity); });

    std::vector<Reached> reached;
    scene.each<Hitbox, Without<Dying>>([&](Entity& entity, Hitbox& hitbox) {
        forget_old_victims(hitbox, scene.dt());
        const auto* projectile = entity.find<Projectile>();
        const int team = team_of(entity);
        const Rect now = hitbox.area.moved(entity.position);
        const Rect before = area_before(entity, hitbox);
        const Rect bounds = now.joined(before);

        reached.clear();
        auto target = std::ranges::lower_bound(targets_, bounds.left() - widest, {}, left_edge);
        for (; target != targets_.end() && target->area.left() < bounds.right(); ++target) {
            if (allied(team, target->team) || !overlaps(bounds, target->area)) continue;
            if (spares(entity, hitbox, target->entity)) continue;
            if (overlaps(before, target->area)) {
                reached.push_back({0, scene.find(target->entity)});
            } else if (const auto hit = sweep(before, now.position - before.position, target->area)) {
                reached.push_back({hit->fraction, scene.find(target->entity)});
            }
        }
        if (projectile != nullptr) {
            std::ranges::stable_sort(reached, {}, &Reached::fraction);
            reached.resize(std::min(reached.size(), static_cast<std::size_t>(std::max(projectile->pierce, 0)) + 1));
        }
        for (const Reached& one : reached) strike(scene, entity, hitbox, *one.target);
    });
}

void HitboxSystem::debug_draw(const Scene& scene, RenderContext& context) {
    if (scene.debug().shows("hurtboxes")) {
        scene.each<const Hurtbox>([&](const Entity& entity, const Hurtbox& box) {
            context.outline(box.area.moved(context.position(entity)), Color::rgb(0xffd34d), 1, {layers::debug});
        });
    }
    if (scene.debug().shows("hitboxes")) {
        scene.each<const Hitbox>([&](const Entity& entity, const Hitbox& box) {
            context.outline(box.area.moved(context.position(entity)), Color::rgb(0xff4d4d), 1, {layers::debug});
        });
    }
}

} // namespace septet::combat
