#include "space.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/queries.hpp>

namespace septet::props {

EntityId nearest_usable(Nearby<Usable>& things, Entity& user, float reach) {
    const glm::vec2 here = motion::center_of(user);
    const auto* facing = user.find<Facing>();
    EntityId nearest;
    float best = 0;
    for (const motion::Region& region : things.index.around(Circle{here, std::min(reach, 1e18F)}.bounds())) {
        const Entity& thing = *region.entity;
        const Rect area = region.area.moved(thing.position);
        const glm::vec2 way = area.nearest_to(here) - here;
        if (&thing == &user || thing.terminated() || glm::length(way) > reach) continue;
        if (facing != nullptr && way != glm::vec2(0) && glm::dot(direction_of(way), facing->direction) < 0.3F) continue;
        // Measured to the middle, so that of two neighbours that are both touched, the one straight ahead wins.
        const float distance = glm::distance(here, area.center());
        if (nearest && distance >= best) continue;
        if (!thing.get<Usable>().through_walls && !motion::is_exposed(region, here, &user)) continue;
        nearest = thing.id();
        best = distance;
    }
    return nearest;
}

const Entity* first_collector(Nearby<Collector>& collectors, Entity& entity, const Pickup& pickup) {
    const motion::Region own{&entity, pickup.area};
    const Entity* first = nullptr;
    std::pair<float, float> best;
    for (const motion::Region& who : collectors.index.around(motion::swept_bounds(own))) {
        const std::optional<float> when = who.entity->terminated() ? std::nullopt : motion::reach(who, own);
        if (!when) continue;
        const std::pair rank(*when, glm::distance(who.entity->position, entity.position));
        if (first != nullptr && rank >= best) continue;
        first = who.entity;
        best = rank;
    }
    return first;
}

bool is_weighed_down(Nearby<Weight>& weights, Entity& entity, const Plate& plate) {
    const motion::Region own{&entity, plate.area};
    return weights.index.any_around(motion::swept_bounds(own), [&](const motion::Region& weight) {
        return weight.entity->position.z <= 0 && motion::touch(weight, own);
    });
}

bool is_doorway_taken(Entity& door) {
    if (!door.owns<motion::Collider>()) return false;
    bool taken = false;
    motion::each_overlapping(door.scene(), door.get<motion::Collider>().bounds(door.position),
                             {~motion::layer::none, door.id()}, [&](Entity& other) {
                                 const auto* body = other.find<motion::Body>();
                                 taken = taken || (body != nullptr && body->blocked_by != motion::layer::none);
                             });
    return taken;
}

bool fling(Entity& load, glm::vec2 way, EntityId thrower) {
    const Rect shape = Rect::centered(glm::vec2(load.position) - glm::vec2(0, 3), glm::vec2(4));
    const auto hit = motion::cast(load.scene(), shape, way, {.ignore = thrower, .solids_only = true});
    motion::glide(load, way * (hit ? hit->fraction : 1));
    return hit.has_value();
}

} // namespace septet::props
