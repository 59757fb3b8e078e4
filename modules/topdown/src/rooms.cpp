#include <septet/topdown/rooms.hpp>

#include <septet/combat/ai.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/engine/shared/intent.hpp>
#include <septet/engine/shared/tilemap.hpp>
#include <septet/maps/areas.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/body.hpp>
#include <septet/pixel/particles.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

void set_present(Entity& entity, bool present) {
    enable_owned<pixel::Sprite, pixel::Emitter, TileSprite, motion::Collider, maps::Area, Intent, Resident, Arena,
                 combat::Hurtbox, combat::Aggro, combat::Spawner, props::Usable, props::Pickup, props::Chest,
                 props::Door, props::Switch, props::Plate, props::Watcher>(entity, present);
    if (entity.has<combat::Team>()) enable_owned<combat::Hitbox>(entity, present); // a pot's is for when it is thrown
}

/// The smallest room round the point, or an empty box.
Rect room_at(const Scene& scene, glm::vec2 point) {
    Rect smallest;
    scene.each<const maps::Room>([&](const Entity& entity, const maps::Room& room) {
        const Rect box{glm::vec2(entity.position) - room.size * glm::vec2(0.5F, 1), room.size};
        const bool smaller = smallest.empty() || box.size.x * box.size.y < smallest.size.x * smallest.size.y;
        if (smaller && box.contains(point)) smallest = box;
    });
    return smallest;
}

/// A point that is inside the cell that the entity stands in, as its feet need not be.
glm::vec2 inner_point(const Entity& entity) {
    return entity.has<motion::Collider>() ? motion::center_of(entity) : glm::vec2(entity.position) - glm::vec2(0, 1);
}

bool has_player(const Scene& scene, const Rect& room) {
    bool found = false;
    scene.each<const Player>(
        [&](const Entity& hero, const Player&) { found = found || room.contains(inner_point(hero)); });
    return found;
}

} // namespace

void Resident::visit(IVisitor& v) {
    v.field("room", room);
    v.field("awake", awake);
}

void Appears::visit(IVisitor& v) {
    v.field("when", when);
    v.field("present", present);
}

void Arena::visit(IVisitor& v) {
    v.field("area", area);
    v.field("flag", flag);
}

void BorderSystem::init(Scene& scene) {
    scene.on<maps::MapLoaded>([&scene](const maps::MapLoaded&) {
        scene.singleton<motion::MotionSettings>().fenced = scene.singleton<maps::LoadedMap>().neighbours.empty();
    });
}

void AppearSystem::gather(Scene& scene) {
    scene.each<Appears>([&](Entity& entity, Appears& appears) {
        const bool present = props::holds(scene.session<Flags>(), appears.when);
        const bool comes = present && !appears.present.value_or(true);
        appears.present = present;
        if (comes || !present) set_present(entity, present);
        if (comes) scene.emit(Appeared{entity.id()});
    });
}

void ResidentSystem::gather(Scene& scene) {
    scene.each<Resident>([&](Entity& entity, Resident& resident) {
        if (!resident.room) resident.room = room_at(scene, inner_point(entity));
        const bool was_awake = resident.awake;
        resident.awake = resident.room->empty() || has_player(scene, *resident.room);
        if (!resident.awake || !was_awake) enable_owned<Intent, combat::Aggro, combat::Spawner>(entity, resident.awake);
    });
}

void ResidentSystem::physics(Scene& scene) {
    scene.each<const Resident, motion::Body>([](Entity& entity, const Resident& resident, motion::Body&) {
        if (!resident.room || resident.room->empty()) return;
        const glm::vec2 point = inner_point(entity);
        entity.position += glm::vec3(resident.room->grown(glm::vec2(-1)).nearest_to(point) - point, 0);
    });
}

void ArenaSystem::interact(Scene& scene) {
    auto& flags = scene.session<Flags>();
    scene.each<const Arena>([&](Entity& entity, const Arena& arena) {
        if (arena.flag.empty() || flags.is_set(arena.flag)) return;
        const Rect area = arena.area.moved(entity.position);
        bool held = false;
        scene.each<const combat::Team, const combat::Health>(
            [&](const Entity& other, const combat::Team& team, const combat::Health&) {
                held = held || (team.id == combat::teams::enemies && area.contains(inner_point(other)));
            });
        scene.each<const Resident>([&](const Entity& other, const Resident&) {
            if (!other.owns<combat::Spawner>() || !area.contains(inner_point(other))) return;
            const auto& spawner = other.get<combat::Spawner>();
            held = held || (spawner.left && (*spawner.left > 0 || !spawner.alive.empty()));
        });
        if (held) return;
        flags.set(arena.flag);
        scene.emit(ArenaCleared{entity.id()});
    });
}

} // namespace septet::topdown
