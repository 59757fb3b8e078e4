#include <septet/props/magnet.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::props {
namespace {

/// Scene component: the magnets of this step.
struct MagnetFields {
    struct Field {
        Entity* entity;
        glm::vec3 at;
        glm::vec3 way; ///< That it has come in this step.
        float radius;
    };
    std::vector<Field> all;
};

/// Whether the magnet has come within its radius of the pickup in this step, with no wall between.
bool attracts(const ISpace& space, const MagnetFields::Field& field, Entity& entity, const Pickup& pickup) {
    const glm::vec3 gap = space.measured(entity.position) - field.at;
    const float moved = glm::dot(field.way, field.way);
    const float back = moved > 0 ? glm::clamp(-glm::dot(gap, field.way) / moved, 0.0F, 1.0F) : 0;
    if (!(glm::length(gap + field.way * back) <= field.radius)) return false;
    return space.is_exposed(box_of(entity, pickup), space.center_of(*field.entity) - field.way * back, field.entity);
}

template <class T> glm::vec3 middle_of(const ISpace& space, Entity& entity) {
    return space.measured(entity.position) + space.bounds(box_of(entity, entity.get<T>())).center();
}

} // namespace

void Magnet::visit(IVisitor& v) {
    v.field("radius", radius, {.min = 0});
    v.field("acceleration", acceleration, {.min = 0});
}

void Attracted::visit(IVisitor& v) {
    v.field("speed", speed, {.min = 0});
}

void MagnetSystem::interact(Scene& scene) {
    auto& fields = scene.singleton<MagnetFields>().all;
    fields.clear();
    scene.each<const Magnet>([&](Entity& entity, const Magnet& magnet) {
        if (!entity.owns<Collector>())
            refuse_entity(entity, "its Magnet has no Collector to bring pickups to; add one");
        if (!entity.has<Collector>() || entity.terminated()) return;
        const ISpace& space = space_of(scene);
        const glm::vec3 at = space.measured(entity.position);
        fields.push_back({&entity, at, at - space.measured(space.position_at(entity, 0)),
                          space.measure(magnet.radius, Magnet::usual_radius)});
    });
    if (fields.empty()) return;

    const ISpace& space = space_of(scene);
    scene.each<const Pickup, Without<Attracted>>([&](Entity& entity, const Pickup& pickup) {
        if (pickup.wait > 0 || entity.terminated()) return;
        const auto in_reach = [&](const auto& field) { return attracts(space, field, entity, pickup); };
        if (std::ranges::any_of(fields, in_reach)) entity.set<Attracted>({});
    });
    scene.each<const Pickup, Attracted>([&](Entity& entity, const Pickup&, Attracted& attracted) {
        const auto distance = [&](const auto& field) {
            return glm::distance(field.at, space.measured(entity.position));
        };
        Entity& magnet = *std::ranges::min(fields, {}, distance).entity;
        attracted.speed += space.measure(magnet.get<Magnet>().acceleration, Magnet::usual_acceleration) * scene.dt();
        const glm::vec3 way = middle_of<Collector>(space, magnet) - middle_of<Pickup>(space, entity);
        space.glide(entity, clamp_length(way, attracted.speed * scene.dt()));
        space.hold(entity);
    });
}

} // namespace septet::props
