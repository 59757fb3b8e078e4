#include <septet/props/magnet.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::props {
namespace {

struct MagnetField {
    Entity* entity;
    glm::vec3 at;
    glm::vec3 way; ///< That it has come in this step.
    float radius;

    MagnetField(const ISpace& space, Entity& magnet)
        : entity(&magnet),
          at(space.measured(magnet.position)),
          way(at - space.measured(space.position_at(magnet, 0))),
          radius(space.measure(magnet.get<Magnet>().radius, Magnet::usual_radius)) {}
};

/// Scene component: the magnets of this step.
class MagnetFields {
public:
    std::vector<MagnetField> all;

    /// Call it when `all` is filled.
    void index(const ISpace& space) {
        if (are_few()) return;
        index_.reset(space.pixels(64), all.size());
        for (const MagnetField& field : all) {
            const Rect path = Rect::between(space.ground_of(field.at), space.ground_of(field.at - field.way));
            index_.add(*field.entity, path.grown(glm::vec2(std::max(field.radius, 0.0F) + space.pixels(1))));
        }
    }
    /// At least those that reach within a distance of the point, in the order of `all`. It lasts until the next call.
    std::span<const MagnetField> around(const ISpace& space, glm::vec3 point, float distance = 0) {
        if (are_few()) return all;
        found_.clear();
        for (Entity* magnet : index_.around(Rect{space.ground_of(point), {}}.grown(glm::vec2(distance))))
            found_.emplace_back(space, *magnet);
        return found_;
    }
    Entity& nearest(const ISpace& space, glm::vec3 point) {
        const auto distance = [&](const MagnetField& field) { return glm::distance(field.at, space.measured(point)); };
        std::span<const MagnetField> near = around(space, point);
        // One with a smaller radius may be nearer than any that reaches the point.
        if (!near.empty() && !are_few()) near = around(space, point, distance(std::ranges::min(near, {}, distance)));
        return *std::ranges::min(near.empty() ? std::span<const MagnetField>(all) : near, {}, distance).entity;
    }

private:
    /// Then it costs less to try each than to look them up.
    bool are_few() const { return all.size() <= 8; }

    AreaIndex index_;
    std::vector<MagnetField> found_;
};

/// Whether the magnet has come within its radius of the pickup in this step, with no wall between.
bool attracts(const ISpace& space, const MagnetField& field, Entity& entity, const Pickup& pickup) {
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
    auto& fields = scene.singleton<MagnetFields>();
    fields.all.clear();
    scene.each<const Magnet>([&](Entity& entity, const Magnet&) {
        if (!entity.owns<Collector>())
            refuse_entity(entity, "its Magnet has no Collector to bring pickups to; add one");
        if (entity.has<Collector>() && !entity.terminated()) fields.all.emplace_back(space_of(scene), entity);
    });
    if (fields.all.empty()) return;

    const ISpace& space = space_of(scene);
    fields.index(space);
    scene.each<const Pickup, Without<Attracted>>([&](Entity& entity, const Pickup& pickup) {
        if (pickup.wait > 0 || entity.terminated()) return;
        const auto in_reach = [&](const auto& field) { return attracts(space, field, entity, pickup); };
        if (std::ranges::any_of(fields.around(space, entity.position), in_reach)) entity.set<Attracted>({});
    });
    scene.each<const Pickup, Attracted>([&](Entity& entity, const Pickup&, Attracted& attracted) {
        Entity& magnet = fields.nearest(space, entity.position);
        attracted.speed += space.measure(magnet.get<Magnet>().acceleration, Magnet::usual_acceleration) * scene.dt();
        const glm::vec3 way = middle_of<Collector>(space, magnet) - middle_of<Pickup>(space, entity);
        space.glide(entity, clamp_length(way, attracted.speed * scene.dt()));
        space.hold(entity);
    });
}

} // namespace septet::props
