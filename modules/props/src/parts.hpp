#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/area_index.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

namespace septet::props {

inline void ask_for_clip(Entity& entity, std::string_view clip) {
    if (auto* request = entity.find<AnimationRequest>()) request->ask(clip);
}

/// Enables or disables a component that the entity may lack.
template <class T> void enable_if_owned(Entity& entity, bool on) {
    if (entity.owns<T>()) entity.enable<T>(on);
}

/// Bodies in 3D do not overlap, so a box that takes its size from a collider reaches so many metres beyond it.
inline constexpr float touching = 0.1F;

inline CarriedBox upright_box(Entity& entity, const Rect& area, const Rect& usual, float size = 1) {
    return {.entity = &entity, .area = area, .posed = false, .fitted = area == usual, .size = size, .margin = touching};
}
inline CarriedBox box_of(Entity& entity, const Usable& usable) {
    return upright_box(entity, usable.area, Usable::usual_area);
}
inline CarriedBox box_of(Entity& entity, const Pickup& pickup) {
    return upright_box(entity, pickup.area, Pickup::usual_area, 0.5F);
}
inline CarriedBox box_of(Entity& entity, const Collector& collector) {
    return upright_box(entity, collector.area, Collector{}.area);
}
inline CarriedBox box_of(Entity& entity, const Plate& plate) {
    CarriedBox box = upright_box(entity, plate.area, Plate{}.area);
    box.flat = true;
    return box;
}
inline CarriedBox box_of(Entity& entity, const Weight& weight) {
    const glm::vec2 point(1.0F / 64);
    CarriedBox box = upright_box(entity, {weight.offset, point}, {Weight{}.offset, point}, 0.5F);
    box.margin = 0;
    return box;
}

/// Scene component: the entities that have a `T`, by place.
template <class T> struct Nearby {
    AreaIndex index;

    /// Good until the frame ends, or something moves.
    static AreaIndex& gather(Scene& scene, const ISpace& space) {
        AreaIndex& index = scene.singleton<Nearby>().index;
        index.reset(space.pixels(32), scene.count<T>());
        scene.each<const T>(
            [&](Entity& entity, const T& part) { index.add(entity, space.swept_bounds(box_of(entity, part))); });
        return index;
    }
};

} // namespace septet::props
