#include <septet/combat/damage.hpp>

#include <septet/combat/dying.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

/// Queued behind an `IncomingDamage`, so that it comes when every handler has had its say.
struct Landing {
    IncomingDamage hit;
};

bool is_dead(const Entity& entity) {
    const auto* health = entity.find<Health>();
    return entity.terminated() || entity.has<Dying>() || (health != nullptr && health->current <= 0);
}

/// Null if the damage cannot reach it.
Entity* open_target(Scene& scene, const Damage& damage) {
    Entity* target = scene.find(damage.target);
    if (target == nullptr || is_dead(*target)) return nullptr;
    return target->has<Invulnerable>() && !damage.unavoidable ? nullptr : target;
}

void land(Scene& scene, const IncomingDamage& hit) {
    const Damage& damage = hit.damage();
    Entity* target = open_target(scene, damage);
    if (target == nullptr) return;

    const Defense none;
    const Defense& defense = target->has<Defense>() ? target->get<Defense>() : none;
    if (hit.vetoed() || std::ranges::find(defense.immune, damage.kind) != defense.immune.end()) {
        scene.emit(Blocked{damage});
        return;
    }

    auto* health = target->find<Health>();
    if (health != nullptr && damage.amount > 0) {
        health->current = std::max(health->current - damage.amount, 0.0F);
        if (defense.grace > 0 && !damage.unavoidable) target->set<Invulnerable>({defense.grace});
    }
    const glm::vec2 knockback = damage.knockback * defense.knockback;
    const float rise = damage.rise * defense.knockback;
    if (knockback != glm::vec2(0) || rise != 0) target->set<Knockback>({.velocity = knockback, .rise = rise});
    if (damage.hit_pause > 0) target->set<HitPause>({damage.hit_pause});
    if (damage.status) afflict(*target, *damage.status);
    scene.emit(Damaged{damage, health != nullptr && health->current <= 0});
}

} // namespace

void Health::visit(IVisitor& v) {
    const bool was_full = current >= max;
    v.field("max", max, {.min = 0});
    if (v.reading() && (was_full || current > max)) current = max;
    v.field("current", current);
}

void Team::visit(IVisitor& v) {
    v.field("id", id);
}

void Defense::visit(IVisitor& v) {
    v.field("grace", grace, {.min = 0});
    v.field("knockback", knockback, {.min = 0});
    v.field("immune", immune);
}

void Invulnerable::visit(IVisitor& v) {
    v.field("seconds", seconds);
}

void Damage::visit(IVisitor& v) {
    v.field("target", target);
    v.field("amount", amount);
    v.field("source", source);
    v.field("kind", kind);
    v.field("knockback", knockback);
    v.field("hit_pause", hit_pause, {.min = 0});
    v.field("status", status);
    v.field("unavoidable", unavoidable);
    v.field("rise", rise);
}

void Damaged::visit(IVisitor& v) {
    damage.visit(v);
    v.field("fatal", fatal);
}

IncomingDamage DamageSystem::announce(const Damage& damage, std::uint64_t frame) {
    if (std::exchange(frame_, frame) != frame) used_ = 0;
    if (used_ == pending_.size()) pending_.emplace_back();
    auto& pending = pending_[used_++];
    // A handler may have kept its copy of an earlier event.
    if (pending.use_count() != 1) pending = std::make_shared<IncomingDamage::Pending>();
    pending->damage = damage;
    pending->vetoed = false;
    return IncomingDamage(pending);
}

void DamageSystem::init(Scene& scene) {
    scene.on<Damage>([this, &scene](const Damage& damage) {
        if (open_target(scene, damage) == nullptr) return;
        const IncomingDamage hit = announce(damage, scene.frame());
        scene.emit(hit);
        scene.emit(Landing{hit});
    });
    scene.on<Landing>([&scene](const Landing& landing) { land(scene, landing.hit); });
    scene.on<Heal>([&scene](const Heal& heal) {
        auto* health = scene.find<Health>(heal.target);
        if (health == nullptr || !(heal.amount > 0) || is_dead(*scene.find(heal.target))) return;
        health->current = std::min(health->current + heal.amount, health->max);
    });
}

void DamageSystem::lifespan(Scene& scene) {
    scene.each<Invulnerable>([&](Entity& entity, Invulnerable& grace) {
        if (count_down(grace.seconds, scene.dt())) entity.remove<Invulnerable>();
    });
}

} // namespace septet::combat
