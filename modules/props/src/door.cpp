#include <septet/props/door.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/pushing.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

namespace septet::props {
namespace {

/// A door with only a flag has no lock to turn.
bool has_lock(const Door& door) {
    return !door.unlocked && (!door.key.empty() || door.flag.empty());
}

bool turn_key(Scene& scene, const Door& door, EntityId user) {
    if (door.takes_key) return take(scene, door.key, 1, user);
    scene.singleton<Items>().at(door.key); // which throws for a misspelt key, as `take` does
    return inventory_of(scene, user).count(door.key) > 0;
}

void try_lock(Scene& scene, EntityId user, EntityId thing) {
    auto* door = scene.find<Door>(thing);
    if (door == nullptr || !has_lock(*door)) return;
    door->unlocked = door->key.empty() || turn_key(scene, *door, user);
    if (!door->unlocked) scene.emit(Locked{user, thing, door->key});
}

} // namespace

void Door::visit(IVisitor& v) {
    v.field("key", key);
    v.field("flag", flag);
    v.field("takes_key", takes_key);
    v.field("unlocked", unlocked);
    v.field("open", open);
}

void DoorMoved::visit(IVisitor& v) {
    v.field("door", door);
    v.field("open", open);
}

void DoorSystem::init(Scene& scene) {
    scene.on<Used>([&scene](const Used& used) { try_lock(scene, used.user, used.thing); });
    scene.on<Pushed>([&scene](const Pushed& pushed) { try_lock(scene, pushed.pusher, pushed.thing); });
}

void DoorSystem::interact(Scene& scene) {
    scene.each<Door>([&](Entity& entity, Door& door) {
        bool open = !has_lock(door) && holds(scene.session<Flags>(), door.flag);
        if (!open && door.open.value_or(false) && space_of(scene).is_occupied(entity)) open = true;
        if (door.open && *door.open != open) scene.emit(DoorMoved{entity.id(), open});
        door.open = open;
        space_of(scene).enable_collider(entity, !open);
        enable_if_owned<Usable>(entity, has_lock(door));
        ask_for_clip(entity, open ? "open" : "closed");
    });
}

} // namespace septet::props
