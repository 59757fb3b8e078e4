#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/touch.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

// What uses, pickups, plates, doors and throws ask about where things are.
namespace septet::props {

/// Scene component: the entities that have a `T`, by place.
template <class T> class Nearby {
public:
    /// Good until the frame ends, or something moves.
    static Nearby& gather(Scene& scene) {
        auto& self = scene.singleton<Nearby>();
        self.index.clear();
        scene.each<const T>([&](Entity& entity, const T& part) { self.index.add({&entity, area_of(part)}); });
        return self;
    }

    motion::RegionIndex index;

private:
    static Rect area_of(const T& part) {
        if constexpr (std::is_same_v<T, Weight>) {
            return {part.offset, glm::vec2(1.0F / 64)}; // a point
        } else {
            return part.area;
        }
    }
};

/// The nearest that is within `reach` pixels, in front, and not behind a wall; or null.
EntityId nearest_usable(Nearby<Usable>& things, Entity& user, float reach);
/// Of those that have touched it in this step with no wall between, the first, or else the nearest; or null.
const Entity* first_collector(Nearby<Collector>& collectors, Entity& entity, const Pickup& pickup);
/// Whether a weight on the ground is on it, or has crossed it in this step.
bool is_weighed_down(Nearby<Weight>& weights, Entity& entity, const Plate& plate);
/// Whether a body that can be stopped is where the door's collider would be.
bool is_doorway_taken(Entity& door);
/// Moves a thrown load by `way`, or as far as the first wall, and says whether it met one.
bool fling(Entity& load, glm::vec2 way, EntityId thrower);

} // namespace septet::props
