#include <septet/combat/ai.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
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

} // namespace

void Wander::visit(IVisitor& v) {
    v.field("walk_seconds", walk_seconds, {.min = 0});
    v.field("rest_seconds", rest_seconds, {.min = 0});
    v.field("pace", pace, {.min = 0, .max = 1});
    v.field("radius", radius, {.min = 0});
    v.field("home", home);
    v.field("direction", direction);
    v.field("wait", wait);
}

void Patrol::visit(IVisitor& v) {
    v.field("points", points);
    v.field("loop", loop);
    v.field("rest_seconds", rest_seconds, {.min = 0});
    v.field("pace", pace, {.min = 0, .max = 1});
    v.field("next", next, {.min = 0});
    v.field("returning", returning);
    v.field("wait", wait);
}

void WanderSystem::controller(Scene& scene) {
    scene.each<Wander, Intent>([&](Entity& entity, Wander& wander, Intent& intent) {
        const ISpace& space = space_of(scene);
        if (!wander.home) wander.home = space.ground_of(entity.position);
        if (is_chasing(entity)) return;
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
    scene.each<Patrol, Intent>([&](Entity& entity, Patrol& patrol, Intent& intent) {
        if (patrol.points.empty() || is_chasing(entity)) return;
        intent.move = {};
        if (!count_down(patrol.wait, scene.dt())) return;

        patrol.next = glm::clamp(patrol.next, 0, static_cast<int>(patrol.points.size()) - 1);
        const ISpace& space = space_of(scene);
        const BodyState body = space.body_of(entity).value_or(BodyState{});
        const glm::vec2 point = patrol.points[static_cast<std::size_t>(patrol.next)];
        const glm::vec2 way = walkable(body, point - space.ground_of(entity.position));
        const float stride = glm::length(walkable(body, body.velocity)) * scene.dt();
        // A character in 3D turns in a curve, and would circle a point that it had to hit.
        const float close = space.is_3d() ? 0.25F : 1;
        if (glm::length(way) <= glm::max(stride, close) || walks_into_wall(body, direction_of(way))) {
            advance(patrol);
            patrol.wait = patrol.rest_seconds;
        } else {
            intent.move = direction_of(way) * patrol.pace;
        }
    });
}

} // namespace septet::combat
