#include <septet/props/chest.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/props/door.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

namespace septet::props {

void Chest::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count, {.min = 0});
    v.field("key", key);
    v.field("open", open);
}

void ChestOpened::visit(IVisitor& v) {
    v.field("user", user);
    v.field("chest", chest);
}

void ChestSystem::init(Scene& scene) {
    scene.on<Used>([&scene](const Used& used) {
        auto* chest = scene.find<Chest>(used.thing);
        if (chest == nullptr || chest->open) return;
        if (!chest->key.empty() && !take(scene, chest->key, 1, used.user)) {
            scene.emit(Locked{used.user, used.thing, chest->key});
            return;
        }
        if (!chest->item.empty()) give(scene, chest->item, chest->count, used.user);
        chest->open = true;
        ask_for_clip(*scene.find(used.thing), "open");
        scene.emit(ChestOpened{used.user, used.thing});
    });
}

void ChestSystem::interact(Scene& scene) {
    scene.each<const Chest>([](Entity& entity, const Chest& chest) {
        ask_for_clip(entity, chest.open ? "open" : "closed");
        if (chest.open) enable_if_owned<Usable>(entity, false);
    });
}

} // namespace septet::props
