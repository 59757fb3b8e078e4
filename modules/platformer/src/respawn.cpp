#include <septet/platformer/respawn.hpp>

#include "control.hpp"

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/flow/saving.hpp>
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

void go_down(Entity& entity, Respawn& respawn) {
    set_present(entity, false);
    leave_ladder(entity);
    entity.remove<Maneuver>();
    entity.set<motion::Hop>({.speed = 130});
    if (entity.has<Player>()) ++entity.scene().session<Tally>().deaths;
    entity.scene().emit(Killed{entity.id(), std::exchange(respawn.killer, {})});
}

void bring_back(Entity& entity) {
    entity.remove<motion::Hop>();
    entity.teleport({glm::vec2(entity.position), 0});
    set_present(entity, true);
    if (auto* body = entity.find<motion::Body>()) {
        body->velocity = {};
        body->grounded = false;
    }
    if (auto* jumper = entity.find<Jumper>()) jumper->state = {};
    if (const auto* defense = entity.find<combat::Defense>(); defense != nullptr && defense->grace > 0) {
        entity.set<combat::Invulnerable>({defense->grace});
        entity.set<pixel::Blink>({.seconds = defense->grace});
    }
    entity.scene().emit(Respawned{entity.id()});
}

void hear_combat(Scene& scene) {
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        if (auto* respawn = hit.fatal ? scene.find<Respawn>(hit.damage.target) : nullptr)
            respawn->killer = hit.damage.source;
    });
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        if (auto* respawn = scene.find<Respawn>(died.entity)) go_down(*scene.find(died.entity), *respawn);
    });
    scene.on<combat::Revived>([&scene](const combat::Revived& revived) {
        Entity* entity = scene.find(revived.entity);
        if (entity == nullptr || !entity->has<Respawn>()) return;
        // The living are revived too, as by a rest.
        if (!entity->has<motion::Body>() && !entity->has<motion::Collider>()) bring_back(*entity);
    });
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

void make_mortal(Entity& entity) {
    entity.get_or_add<combat::Health>({1});
    entity.get_or_add<combat::Defense>({.grace = 1.2F});
    auto& mortal = entity.get_or_add<combat::Mortal>({.seconds = 0.7F});
    if (mortal.then == combat::AfterDeath::remove) mortal.then = combat::AfterDeath::respawn;
}

void kill(Entity& entity, EntityId by) {
    auto* respawn = entity.find<Respawn>();
    if (respawn == nullptr || entity.has<combat::Dying>()) return;
    make_mortal(entity);
    if (std::exchange(entity.get<combat::Health>().current, 0.0F) > 0) respawn->killer = by;
}

void hurt(Entity& entity, float amount, std::string_view kind, EntityId by) {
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

void RespawnSystem::gather(Scene& scene) {
    scene.each<Respawn>([](Entity& entity, Respawn&) { make_mortal(entity); });
}

void RespawnSystem::interact(Scene& scene) {
    reach_checkpoints(scene);
    scene.each<Respawn>([](Entity& entity, Respawn& respawn) {
        if (!respawn.point) respawn.point = glm::vec2(entity.previous_position());
        if (auto* mortal = entity.find<combat::Mortal>()) mortal->respawn_at = {*respawn.point, 0};
        if (entity.has<combat::Dying>()) return;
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
    scene.each<const Respawn, const combat::Dying>(
        [](Entity& entity, const Respawn&, const combat::Dying&) { ask_for(entity, "die", clip_priority::death); });
    scene.each<const Checkpoint>(
        [](Entity& entity, const Checkpoint& checkpoint) { ask_for(entity, checkpoint.active ? "on" : "off"); });
}

void AutosaveSystem::init(Scene& scene) {
    scene.on<CheckpointReached>([&scene](const CheckpointReached&) { flow::save_and_tell(scene); });
}

} // namespace septet::platformer
