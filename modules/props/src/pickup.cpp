#include <septet/props/pickup.hpp>

#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

#include "parts.hpp"

namespace septet::props {
namespace {

/// Of those that have touched it in this step with no wall between, the first, or else the nearest; or null.
const Entity* first_collector(const ISpace& space, AreaIndex& collectors, const CarriedBox& pickup) {
    const Entity* first = nullptr;
    std::pair<float, float> best;
    for (Entity* who : collectors.around(space.swept_bounds(pickup))) {
        if (who->terminated()) continue;
        const std::optional<float> when = space.touch(box_of(*who, who->get<Collector>()), pickup, {});
        if (!when) continue;
        const std::pair rank(*when, glm::distance(who->position, pickup.entity->position));
        if (first != nullptr && rank >= best) continue;
        first = who;
        best = rank;
    }
    return first;
}

} // namespace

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
    if (scene.first<Pickup>() == nullptr) return;
    const ISpace& space = space_of(scene);
    AreaIndex& collectors = Nearby<Collector>::gather(scene, space);
    scene.each<Pickup>([&](Entity& entity, Pickup& pickup) {
        pickup.wait = approach(pickup.wait, 0, scene.dt());
        if (pickup.wait > 0 || entity.terminated()) return;

        const Entity* nearest = first_collector(space, collectors, box_of(entity, pickup));
        if (nearest == nullptr) return;
        if (!pickup.item.empty()) give(scene, pickup.item, pickup.count, nearest->id());
        if (!pickup.flag.empty()) scene.session<Flags>().set(pickup.flag);
        scene.emit(PickedUp{nearest->id(), entity.id(), pickup.item});
        entity.terminate();
    });
}

} // namespace septet::props
