#include <septet/combat/hitbox.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/draw/debug.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"
#include "space.hpp"
#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

void forget_old_victims(Hitbox& hitbox, float dt) {
    if (hitbox.repeat <= 0) return;
    for (Hitbox::Victim& victim : hitbox.victims) victim.seconds_ago += dt;
    std::erase_if(hitbox.victims, [&](const auto& victim) { return run_out(hitbox.repeat - victim.seconds_ago); });
}

glm::vec2 knock_direction(const Entity& entity, const Entity& origin, const Reached& reached) {
    if (const auto* projectile = entity.find<Projectile>()) return projectile->direction;
    if (const glm::vec2 away = direction_of(reached.away); away != glm::vec2(0)) return away;
    return origin.has<Facing>() ? origin.get<Facing>().direction : Facing{}.direction;
}

void strike(Entity& entity, Hitbox& hitbox, Entity& origin, const Reached& reached) {
    Scene& scene = entity.scene();
    const Entity& target = *reached.target;
    hitbox.victims.push_back({target.id()});
    if (hitbox.hit_pause > 0 && !entity.has<Projectile>()) origin.set<HitPause>({hitbox.hit_pause});
    scene.emit(Struck{entity.id(), target.id()});
    scene.emit(Damage{.target = target.id(),
                      .amount = hitbox.damage,
                      .source = hitbox.owner ? hitbox.owner : entity.id(),
                      .kind = hitbox.kind,
                      .knockback = knock_direction(entity, origin, reached) * hitbox.knockback,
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
    v.field("through_walls", through_walls);
    v.field("victims", victims);
}

void HitboxSystem::init(Scene& scene) {
    scene.on_loss<Hitbox>([](Entity&, Hitbox& hitbox, Loss) { hitbox.victims.clear(); });
}

void HitboxSystem::interact(Scene& scene) {
    const std::optional<int> attackers = common_team<Hitbox>(scene);
    if (!attackers) return;
    auto& hurtboxes = scene.singleton<Hurtboxes>();
    hurtboxes.gather_for_hitboxes(scene, *attackers);

    scene.each<Hitbox, Without<Dying>>([&](Entity& entity, Hitbox& hitbox) {
        forget_old_victims(hitbox, scene.dt());
        spared_.assign(1, hitbox.owner);
        for (const Hitbox::Victim& victim : hitbox.victims) spared_.push_back(victim.entity);
        std::sort(spared_.begin(), spared_.end());
        Entity* owner = scene.find(hitbox.owner);
        Entity& origin = owner != nullptr ? *owner : entity;
        std::span<const Reached> reached = hurtboxes.swept_by(entity, hitbox, origin, [&](const Entity& target) {
            return !target.terminated() && !target.has<Dying>() && !target.has<Invulnerable>() &&
                   !std::binary_search(spared_.begin(), spared_.end(), target.id());
        });
        if (const auto* projectile = entity.find<Projectile>(); projectile != nullptr && !reached.empty()) {
            const auto pierced = static_cast<std::size_t>(std::max(projectile->pierce, 0));
            if (reached.size() > pierced) {
                reached = reached.first(pierced + 1);
                stop_at(entity, hitbox, reached.back());
            }
        }
        for (const Reached& one : reached) strike(entity, hitbox, origin, one);
    });
}

void HitboxSystem::debug_draw(const Scene& scene, RenderContext& context) {
    if (scene.debug().shows("hurtboxes")) {
        scene.each<const Hurtbox>([&](const Entity& entity, const Hurtbox& box) {
            outline_carried(context, entity, box.area, Color::rgb(0xffd34d));
        });
    }
    if (scene.debug().shows("hitboxes")) {
        scene.each<const Hitbox>([&](const Entity& entity, const Hitbox& box) {
            outline_carried(context, entity, box.area, Color::rgb(0xff4d4d));
        });
    }
}

} // namespace septet::combat
