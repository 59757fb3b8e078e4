#include <septet/props/pickup.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

namespace septet::props {

void Pickup::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count, {.min = 0});
    v.field("area", area);
    v.field("wait", wait);
}

void Collector::visit(IVisitor& v) {
    v.field("area", area);
}

void PickupSystem::interact(Scene& scene) {
    scene.each<Pickup>([&](Entity& entity, Pickup& pickup) {
        pickup.wait = approach(pickup.wait, 0, scene.dt());
        if (pickup.wait > 0 || entity.terminated()) return;

        const Rect area = pickup.area.moved(entity.position);
        const Entity* nearest = nullptr;
        const auto distance = [&](const Entity& to) { return glm::distance(to.position, entity.position); };
        scene.each<const Collector>([&](const Entity& who, const Collector& collector) {
            if (who.terminated() || !overlaps(area, collector.area.moved(who.position))) return;
            if (nearest == nullptr || distance(who) < distance(*nearest)) nearest = &who;
        });
        if (nearest == nullptr) return;
        give(scene, pickup.item, pickup.count, nearest->id());
        scene.emit(PickedUp{nearest->id(), entity.id(), pickup.item});
        entity.terminate();
    });
}

} // namespace septet::props
