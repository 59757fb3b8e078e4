#include <septet/topdown/rooms.hpp>

#include <septet/combat/ai.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/maps/areas.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/touch.hpp>
#include <septet/pixel/particles.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>
#include <septet/tiles/tilemap.hpp>

#include "parts.hpp"

namespace septet::topdown {
namespace {

void set_present(Entity& entity, bool present) {
    enable_owned<pixel::Sprite, pixel::Emitter, TileSprite, motion::Collider, maps::Area, Intent, Resident, Arena,
                 combat::Hurtbox, combat::Aggro, combat::Spawner, props::Usable, props::Pickup, props::Chest,
                 props::Door, props::Switch, props::Plate, props::Watcher>(entity, present);
    if (entity.has<combat::Team>()) enable_owned<combat::Hitbox>(entity, present); // a pot's is for when it is thrown
}

/// Scene component: things by place, filled by each system that needs them.
struct Occupancy {
    motion::RegionIndex rooms;
    motion::RegionIndex occupants;
};

void gather_rooms(Scene& scene, motion::RegionIndex& rooms) {
    scene.each<const maps::Room>([&](Entity& entity, const maps::Room& room) {
        rooms.add({&entity, {room.size * glm::vec2(-0.5F, -1), room.size}});
    });
}

/// The smallest room round the point, or an empty box.
Rect room_at(motion::RegionIndex& rooms, glm::vec2 point) {
    Rect smallest;
    for (const motion::Region& room : rooms.around({point, {}})) {
        const Rect box = room.area.moved(room.entity->position);
        const bool smaller = smallest.empty() || box.size.x * box.size.y < smallest.size.x * smallest.size.y;
        if (smaller && box.contains(point)) smallest = box;
    }
    return smallest;
}

/// A point that is inside the cell that the entity stands in, as its feet need not be.
glm::vec2 inner_point(const Entity& entity) {
    return entity.has<motion::Collider>() ? motion::center_of(entity) : glm::vec2(entity.position) - glm::vec2(0, 1);
}

void add_occupant(motion::RegionIndex& occupants, Entity& entity) {
    occupants.add({&entity, Rect::centered(inner_point(entity) - glm::vec2(entity.position), {1, 1})});
}

bool is_occupied(motion::RegionIndex& occupants, const Rect& area) {
    return occupants.any_around(area,
                                [&](const motion::Region& one) { return area.contains(inner_point(*one.entity)); });
}

/// The enemies, and the spawners that have more to come.
void gather_defenders(Scene& scene, motion::RegionIndex& defenders) {
    defenders.clear();
    scene.each<const combat::Team, const combat::Health>(
        [&](Entity& entity, const combat::Team& team, const combat::Health&) {
            if (team.id == combat::teams::enemies) add_occupant(defenders, entity);
        });
    scene.each<const Resident>([&](Entity& entity, const Resident&) {
        if (!entity.owns<combat::Spawner>()) return;
        const auto& spawner = entity.get<combat::Spawner>();
        if (spawner.left && (*spawner.left > 0 || !spawner.alive.empty())) add_occupant(defenders, entity);
    });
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
    motion::RegionIndex& rooms = scene.singleton<Occupancy>().rooms;
    motion::RegionIndex& players = scene.singleton<Occupancy>().occupants;
    rooms.clear();
    players.clear();
    scene.each<const Player>([&](Entity& hero, const Player&) { add_occupant(players, hero); });
    scene.each<Resident>([&](Entity& entity, Resident& resident) {
        if (!resident.room) {
            if (rooms.empty()) gather_rooms(scene, rooms);
            resident.room = room_at(rooms, inner_point(entity));
        }
        const bool was_awake = resident.awake;
        resident.awake = resident.room->empty() || is_occupied(players, *resident.room);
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
    motion::RegionIndex& defenders = scene.singleton<Occupancy>().occupants;
    bool gathered = false;
    scene.each<const Arena>([&](Entity& entity, const Arena& arena) {
        if (arena.flag.empty() || flags.is_set(arena.flag)) return;
        if (!std::exchange(gathered, true)) gather_defenders(scene, defenders);
        if (is_occupied(defenders, arena.area.moved(entity.position))) return;
        flags.set(arena.flag);
        scene.emit(ArenaCleared{entity.id()});
    });
}

} // namespace septet::topdown
