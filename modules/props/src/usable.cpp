#include <septet/props/usable.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/carrying.hpp>

#include "parts.hpp"

namespace septet::props {
namespace {

/// The nearest that is within reach, in front, and not behind a wall; or null.
EntityId nearest_usable(const ISpace& space, AreaIndex& things, Entity& user, float reach) {
    const glm::vec3 here = space.center_of(user);
    const std::optional<glm::vec3> front = space.front_of(user);
    EntityId nearest;
    float best = 0;
    for (Entity* thing : things.around(Circle{space.ground_of(here), std::min(reach, 1e18F)}.bounds())) {
        const auto& usable = thing->get<Usable>();
        const CarriedBox box = box_of(*thing, usable);
        const glm::vec3 way = space.nearest_point(box, here) - here;
        if (thing == &user || thing->terminated() || glm::length(way) > reach) continue;
        const glm::vec2 level = direction_of(space.ground_of(way));
        if (front && level != glm::vec2(0) && glm::dot(level, space.ground_of(*front)) < 0.3F) continue;
        // Measured to the middle, so that of two neighbours that are both touched, the one straight ahead wins.
        const float distance = glm::distance(here, space.bounds(box).moved(space.measured(thing->position)).center());
        if (nearest && distance >= best) continue;
        if (!usable.through_walls && !space.is_exposed(box, here, &user)) continue;
        nearest = thing->id();
        best = distance;
    }
    return nearest;
}

} // namespace

void Usable::visit(IVisitor& v) {
    v.field("prompt", prompt);
    v.field("area", area);
    v.field("through_walls", through_walls);
}

void User::visit(IVisitor& v) {
    v.field("reach", reach, {.min = 0});
    v.field("target", target);
}

void Used::visit(IVisitor& v) {
    v.field("user", user);
    v.field("thing", thing);
}

void UseSystem::interact(Scene& scene) {
    if (scene.first<User, Intent>() == nullptr) return;
    const ISpace& space = space_of(scene);
    AreaIndex& things = Nearby<Usable>::gather(scene, space);
    scene.each<User, const Intent>([&](Entity& entity, User& user, const Intent& intent) {
        const float reach = space.measure(user.reach, User::usual_reach);
        user.target = entity.has<Carrying>() ? EntityId{} : nearest_usable(space, things, entity, reach);
        if (user.target && intent.interact.pressed) scene.emit(Used{entity.id(), user.target});
    });
}

} // namespace septet::props
