#include <septet/platformer/hazards.hpp>

#include "control.hpp"

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/motion/contacts.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/respawn.hpp>

namespace septet::platformer {
namespace {

/// After a stomp the two still overlap for a few steps.
constexpr float rebound_seconds = 0.12F;

/// Judged by where the two were before they met, since a fast fall ends deep inside.
bool came_from_above(const Entity& stomper, const Entity& victim) {
    const float feet = stomper.get<motion::Collider>().bounds(stomper.previous_position()).bottom();
    const float middle = victim.get<motion::Collider>().bounds(victim.previous_position()).center().y;
    const float closing =
        (stomper.position.y - stomper.previous_position().y) - (victim.position.y - victim.previous_position().y);
    return feet <= middle && closing > 0;
}

void flatten(Entity& entity) {
    entity.remove<Stompable>();
    entity.remove<Hazard>();
    entity.remove<motion::Body>();
    entity.disable<motion::Collider>();
    if (auto* animator = entity.find<pixel::Animator>()) animator->clip = "die";
}

void defeat(Entity& entity) {
    flatten(entity);
    if (auto* health = entity.find<combat::Health>()) {
        health->current = 0;
    } else {
        entity.set<Lifetime>({flattened_seconds});
    }
}

void take_stomps(Entity& entity, Stompable& stompable, std::span<const motion::Contact> contacts) {
    Scene& scene = entity.scene();
    EntityId first;
    for (const motion::Contact& contact : contacts) {
        const Stomper* stomper = scene.find<Stomper>(contact.other);
        if (stomper == nullptr) continue;
        Entity& other = *scene.find(contact.other);
        if (!other.has<motion::Body>() || !other.has<motion::Collider>() || !came_from_above(other, entity)) continue;
        const Intent* intent = other.find<Intent>();
        launch(other, intent != nullptr && intent->jump.held ? stomper->held_bounce : stomper->bounce);
        const auto* safe = other.find<combat::Invulnerable>();
        if (safe == nullptr || safe->seconds < rebound_seconds) other.set<combat::Invulnerable>({rebound_seconds});
        if (!first) first = contact.other;
    }
    if (!first) return;
    const bool defeated = --stompable.stomps <= 0;
    if (defeated) defeat(entity);
    scene.emit(Stomped{entity.id(), first, defeated});
}

} // namespace

void HazardSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        Entity* entity = scene.find(died.entity);
        if (entity == nullptr || entity->has<Respawn>() || !(entity->has<Hazard>() || entity->has<Stompable>())) return;
        const auto* mortal = entity->find<combat::Mortal>();
        if (mortal == nullptr || mortal->then == combat::AfterDeath::remove) flatten(*entity);
    });
}

void HazardSystem::interact(Scene& scene) {
    const auto& contacts = scene.singleton<motion::Contacts>();
    scene.each<Stompable, const motion::Collider>([&](Entity& entity, Stompable& stompable, const motion::Collider&) {
        take_stomps(entity, stompable, contacts.of(entity.id()));
    });
    for (const motion::Contact& contact : contacts.all()) {
        const Hazard* hazard = scene.find<Hazard>(contact.entity);
        Entity* other = scene.find(contact.other);
        if (hazard == nullptr || other == nullptr || scene.find<combat::Dying>(contact.entity) != nullptr) continue;
        if (other->has<combat::Health>() && (other->has<Player>() || other->has<Respawn>()))
            hurt(*other, hazard->damage, "hazard", contact.entity);
    }
}

} // namespace septet::platformer
