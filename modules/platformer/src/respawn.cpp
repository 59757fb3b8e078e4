#include <septet/platformer/respawn.hpp>

#include "control.hpp"

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/contacts.hpp>
#include <septet/motion/hop.hpp>
#include <septet/motion/surfaces.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/platformer/jump.hpp>
#include <septet/platformer/maneuver.hpp>
#include <septet/platformer/rewards.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/usable.hpp>

#include <cmath>

namespace septet::platformer {
namespace {

/// Pixels below the map at which a fall ends: out of sight.
constexpr float fall_limit = 48;

void set_present(Entity& entity, bool present) {
    if (entity.owns<motion::Body>()) entity.enable<motion::Body>(present);
    if (entity.owns<motion::Collider>()) entity.enable<motion::Collider>(present);
    if (entity.owns<props::Collector>()) entity.enable<props::Collector>(present);
    if (entity.owns<props::User>()) entity.enable<props::User>(present);
}

/// Otherwise combat would remove it when its health runs out.
void make_remain(Entity& entity) {
    if (!entity.has<combat::Health>()) return;
    (entity.has<combat::Mortal>() ? entity.get<combat::Mortal>() : entity.set<combat::Mortal>({})).then =
        combat::AfterDeath::remain;
}

void hear_combat(Scene& scene) {
    scene.on<combat::IncomingDamage>([&scene](const combat::IncomingDamage& hit) {
        const auto* respawn = scene.find<Respawn>(hit.damage().target);
        if (respawn != nullptr && respawn->safe > 0 && !hit.damage().unavoidable) hit.veto();
    });
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        Entity* entity = scene.find(hit.damage.target);
        if (entity == nullptr || !entity->has<Respawn>()) return;
        if (hit.fatal) return kill(*entity, hit.damage.source);
        if (const auto* grace = entity->find<combat::Invulnerable>())
            entity->set<pixel::Blink>({.seconds = grace->seconds});
    });
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        if (scene.find<combat::Dying>(died.entity) != nullptr) kill(*scene.find(died.entity));
    });
}

void bring_back(Entity& entity, Respawn& respawn) {
    entity.remove<Dead>();
    entity.remove<combat::Invulnerable>();
    combat::revive(entity);
    entity.remove<motion::Hop>();
    entity.teleport({respawn.point.value_or(glm::vec2(entity.position)), 0});
    set_present(entity, true);
    if (auto* body = entity.find<motion::Body>()) {
        body->velocity = {};
        body->grounded = false;
    }
    if (auto* jumper = entity.find<Jumper>()) jumper->state = {};
    respawn.safe = respawn.grace;
    if (respawn.grace > 0) entity.set<pixel::Blink>({.seconds = respawn.grace});
    entity.scene().emit(Respawned{entity.id()});
}

bool any_checkpoint_is_active(Scene& scene) {
    bool any = false;
    scene.each<const Checkpoint>([&](Entity&, const Checkpoint& checkpoint) { any = any || checkpoint.active; });
    return any;
}

void reach_checkpoints(Scene& scene) {
    const Entity* latest = nullptr;
    for (const motion::Contact& contact : scene.singleton<motion::Contacts>().all()) {
        const auto* checkpoint = scene.find<Checkpoint>(contact.entity);
        if (checkpoint == nullptr || scene.find<Player>(contact.other) == nullptr) continue;
        if (latest != nullptr ? latest->id() == contact.entity : checkpoint->active) continue;
        // A player who waits on one must not take the turn back from another in every step.
        const Entity& player = *scene.find(contact.other);
        if (player.position == player.previous_position() && any_checkpoint_is_active(scene)) continue;

        latest = scene.find(contact.entity);
        scene.emit(CheckpointReached{contact.entity, contact.other});
    }
    if (latest == nullptr) return;
    scene.each<Checkpoint>([&](Entity& entity, Checkpoint& checkpoint) { checkpoint.active = &entity == latest; });
    scene.each<const Player, Respawn>(
        [&](Entity&, const Player&, Respawn& respawn) { respawn.point = glm::vec2(latest->position); });
    auto& whereabouts = scene.session<maps::Whereabouts>();
    whereabouts.spawn.clear();
    whereabouts.position = glm::vec2(latest->position);
}

} // namespace

void kill(Entity& entity, EntityId by) {
    const Respawn* respawn = entity.find<Respawn>();
    if (respawn == nullptr || entity.owns<Dead>()) return;
    entity.add<Dead>({respawn->delay});
    make_remain(entity);
    if (auto* health = entity.find<combat::Health>()) health->current = 0;
    set_present(entity, false);
    leave_ladder(entity);
    entity.remove<Maneuver>();
    entity.set<motion::Hop>({.speed = 130});
    entity.set<pixel::Flash>({});
    if (entity.has<Player>()) ++entity.scene().session<Tally>().deaths;
    entity.scene().emit(Killed{entity.id(), by});
}

void hurt(Entity& entity, float amount, std::string_view kind, EntityId by) {
    if (!entity.has<combat::Health>()) return kill(entity, by);
    entity.scene().emit(
        combat::Damage{.target = entity.id(), .amount = amount, .source = by, .kind = std::string(kind)});
}

void RespawnSystem::init(Scene& scene) {
    hear_combat(scene);
    scene.on<motion::Crushed>([&scene](const motion::Crushed& event) {
        if (Entity* entity = scene.find(event.entity)) kill(*entity, event.by);
    });
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded&) {
        if (scene.frame() == 0) return; // no point is from an earlier map
        scene.each<const Player, Respawn>([](Entity&, const Player&, Respawn& respawn) { respawn.point.reset(); });
    });
}

void RespawnSystem::interact(Scene& scene) {
    reach_checkpoints(scene);
    scene.each<Respawn>([](Entity& entity, Respawn& respawn) {
        if (!respawn.point) respawn.point = glm::vec2(entity.previous_position());
        make_remain(entity);
        if (entity.has<Dead>()) return;
        const motion::Footing footing = motion::footing_of(entity);
        if (footing.surface == Surface::pit || motion::crossing_of(entity, Surface::pit)) {
            kill(entity, footing.platform);
        } else if (footing.damage > 0) {
            hurt(entity, std::ceil(footing.damage), "terrain", footing.platform);
        }
    });

    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    if (grid.cells().empty()) return;
    const float limit = grid.bounds().bottom() + fall_limit;
    scene.each<const motion::Body>([&](Entity& entity, const motion::Body& body) {
        if (entity.position.y <= limit) return;
        if (entity.has<Respawn>()) {
            kill(entity);
        } else if (!entity.has<Player>() && body.blocked_by != motion::layer::none) {
            entity.terminate();
        }
    });
}

void RespawnSystem::lifespan(Scene& scene) {
    const float dt = scene.dt();
    scene.each<Respawn>([&](Entity& entity, Respawn& respawn) {
        respawn.safe = std::max(0.0F, respawn.safe - dt);
        Dead* dead = entity.find<Dead>();
        if (dead == nullptr) return;
        dead->seconds -= dt;
        if (dead->seconds < dt / 2) {
            bring_back(entity, respawn);
        } else {
            ask_for(entity, "die", clip_priority::death);
        }
    });
    scene.each<const Checkpoint>(
        [](Entity& entity, const Checkpoint& checkpoint) { ask_for(entity, checkpoint.active ? "on" : "off"); });
}

} // namespace septet::platformer
