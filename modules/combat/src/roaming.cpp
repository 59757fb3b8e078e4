#include <septet/combat/ai.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/navigator.hpp>
#include <septet/engine/space/space.hpp>

#include "countdown.hpp"

namespace septet::combat {
namespace {

bool is_chasing(const Entity& entity) {
    const auto* chase = entity.find<Chase>();
    return chase != nullptr && entity.scene().find(chase->target) != nullptr;
}

/// Whether it meets a wall nearly head on, and so cannot slide along it.
bool walks_into_wall(const BodyState& body, glm::vec2 direction) {
    return glm::dot(body.blocked, direction) > 0.85F;
}

/// The part of a way that the body can walk.
glm::vec2 walkable(const BodyState& body, glm::vec2 way) {
    return {way.x, body.side_view ? 0 : way.y};
}

void advance(Patrol& patrol) {
    const int last = static_cast<int>(patrol.points.size()) - 1;
    if (patrol.loop || last == 0) {
        patrol.next = patrol.next < last ? patrol.next + 1 : 0;
        return;
    }
    if (patrol.next == last || patrol.next == 0) patrol.returning = patrol.next == last;
    patrol.next += patrol.returning ? -1 : 1;
}

/// Walks to a random point that can be reached from home, and rests. Empty where there is no mesh.
std::optional<glm::vec2> wander_on_mesh(INavigator& navigator, Entity& entity, Wander& wander) {
    constexpr float storey_height = 2;
    Scene& scene = entity.scene();
    const ISpace& space = space_of(scene);
    const glm::vec3 home = space.from_ground(*wander.home, *wander.home_height);
    const float radius = space.measure(wander.radius, Wander::usual_radius);
    if (!wander.goal) {
        if (!navigator.walk_from(home, {}) || !navigator.walk_from(entity.position, {})) return std::nullopt;
        navigator.stop(entity);
        if (!count_down(wander.wait, scene.dt())) return glm::vec2(0);
        const glm::vec2 direction = scene.random().direction();
        wander.goal = navigator.walk_from(home, direction * radius * std::sqrt(scene.random().real()));
        wander.wait = wander.walk_seconds * scene.random().real(0.5F, 1.5F);
        return glm::vec2(0);
    }

    const std::optional<Steering> steering = navigator.steer(entity, *wander.goal, wander.pace);
    const bool strayed = glm::length(space.ground_of(home - entity.position)) > radius ||
                         std::abs(wander.goal->y - entity.position.y) > storey_height;
    if (steering && !steering->arrived && (strayed || !count_down(wander.wait, scene.dt()))) return steering->move;
    wander.goal.reset();
    wander.wait = wander.rest_seconds * scene.random().real(0.5F, 1.5F);
    return glm::vec2(0);
}

Steering patrol_straight(const Entity& entity, const Patrol& patrol, const BodyState& body) {
    const ISpace& space = space_of(entity.scene());
    const glm::vec2 point = patrol.points[static_cast<std::size_t>(patrol.next)];
    const glm::vec2 way = walkable(body, point - space.ground_of(entity.position));
    const float stride = glm::length(walkable(body, body.velocity)) * entity.scene().dt();
    // A character in 3D turns in a curve, and would circle a point that it had to hit.
    const float close = space.is_3d() ? 0.25F : 1;
    return {.move = direction_of(way) * patrol.pace,
            .arrived = glm::length(way) <= glm::max(stride, close) || walks_into_wall(body, direction_of(way))};
}

/// Empty where there is no mesh.
std::optional<Steering> patrol_on_mesh(INavigator& navigator, const Entity& entity, const Patrol& patrol,
                                       const BodyState& body) {
    const ISpace& space = space_of(entity.scene());
    const auto next = static_cast<std::size_t>(patrol.next);
    const float height = next < patrol.heights.size() ? patrol.heights[next] : entity.position.y;
    auto steering = navigator.steer(entity, space.from_ground(patrol.points[next], height), patrol.pace);
    // The mesh does not know of bodies, such as a crate that is too heavy to push.
    const Entity* bumped = entity.scene().find(body.bumped);
    if (steering && bumped != nullptr && space.body_of(*bumped) && walks_into_wall(body, direction_of(steering->move)))
        steering->arrived = true;
    return steering;
}

} // namespace

void Wander::visit(IVisitor& v) {
    v.field("walk_seconds", walk_seconds, {.min = 0});
    v.field("rest_seconds", rest_seconds, {.min = 0});
    v.field("pace", pace, {.min = 0, .max = 1});
    v.field("radius", radius, {.min = 0});
    v.field("home", home);
    v.field("direction", direction);
    v.field("wait", wait);
    v.field("home_height", home_height);
    v.field("goal", goal);
}

void Patrol::visit(IVisitor& v) {
    v.field("points", points);
    v.field("loop", loop);
    v.field("rest_seconds", rest_seconds, {.min = 0});
    v.field("pace", pace, {.min = 0, .max = 1});
    v.field("next", next, {.min = 0});
    v.field("returning", returning);
    v.field("wait", wait);
    v.field("heights", heights);
}

void WanderSystem::controller(Scene& scene) {
    INavigator* const navigator = navigator_of(scene);
    scene.each<Wander, Intent>([&](Entity& entity, Wander& wander, Intent& intent) {
        const ISpace& space = space_of(scene);
        if (!wander.home) wander.home = space.ground_of(entity.position);
        if (navigator != nullptr && !wander.home_height) wander.home_height = entity.position.y;
        if (is_chasing(entity)) return;
        if (const auto move = navigator != nullptr ? wander_on_mesh(*navigator, entity, wander) : std::nullopt) {
            intent.move = *move;
            return;
        }
        const BodyState body = space.body_of(entity).value_or(BodyState{});
        const glm::vec2 to_home = walkable(body, *wander.home - space.ground_of(entity.position));
        const bool strayed = glm::length(to_home) > space.measure(wander.radius, Wander::usual_radius);
        const bool turns_back = strayed && glm::dot(to_home, wander.direction) < 0;
        if (count_down(wander.wait, scene.dt()) || turns_back || walks_into_wall(body, wander.direction)) {
            const bool walks = wander.direction == glm::vec2(0);
            const glm::vec2 any_way = scene.random().direction();
            const glm::vec2 way = any_way + (strayed ? direction_of(to_home) * 1.2F : glm::vec2(0));
            wander.direction = walks ? direction_of(walkable(body, way)) : glm::vec2(0);
            wander.wait = (walks ? wander.walk_seconds : wander.rest_seconds) * scene.random().real(0.5F, 1.5F);
        }
        intent.move = wander.direction * wander.pace;
    });
}

void PatrolSystem::controller(Scene& scene) {
    INavigator* const navigator = navigator_of(scene);
    scene.each<Patrol, Intent>([&](Entity& entity, Patrol& patrol, Intent& intent) {
        if (patrol.points.empty() || is_chasing(entity)) return;
        intent.move = {};
        if (!count_down(patrol.wait, scene.dt())) {
            if (navigator != nullptr) navigator->stop(entity);
            return;
        }

        patrol.next = glm::clamp(patrol.next, 0, static_cast<int>(patrol.points.size()) - 1);
        const ISpace& space = space_of(scene);
        const BodyState body = space.body_of(entity).value_or(BodyState{});
        const auto on_mesh = navigator != nullptr ? patrol_on_mesh(*navigator, entity, patrol, body) : std::nullopt;
        const Steering steering = on_mesh ? *on_mesh : patrol_straight(entity, patrol, body);
        if (steering.arrived) {
            advance(patrol);
            patrol.wait = patrol.rest_seconds;
        } else {
            intent.move = steering.move;
        }
    });
}

} // namespace septet::combat
