#include <septet/props/pickup.hpp>

#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

#include "space.hpp"

namespace septet::props {

void Pickup::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count, {.min = 0});
    v.field("area", area);
    v.field("wait", wait);
    v.field("flag", flag);
}

void Collector::visit(IVisitor& v) {
    v.field("area", area);
}

void PickupSystem::interact(Scene& scene) {
    auto& collectors = Nearby<Collector>::gather(scene);
    scene.each<Pickup>([&](Entity& entity, Pickup& pickup) {
        pickup.wait = approach(pickup.wait, 0, scene.dt());
        if (pickup.wait > 0 || entity.terminated()) return;

        const Entity* nearest = first_collector(collectors, entity, pickup);
        if (nearest == nullptr) return;
        if (!pickup.item.empty()) give(scene, pickup.item, pickup.count, nearest->id());
        if (!pickup.flag.empty()) scene.session<Flags>().set(pickup.flag);
        scene.emit(PickedUp{nearest->id(), entity.id(), pickup.item});
        entity.terminate();
    });
}

} // namespace septet::props
