#include <septet/combat/ai.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>

#include "countdown.hpp"

namespace septet::combat {
namespace {

bool is_chasing(const Entity& entity) {
    const auto* chase = entity.find<Chase>();
    return chase != nullptr && entity.scene().find(chase->target) != nullptr;
}

/// Whether it meets a wall nearly head on, and so cannot slide along it.
bool walks_into_wall(const Entity& entity, glm::vec2 direction) {
    const auto* body = entity.find<motion::Body>();
    return body != nullptr && glm::dot(glm::vec2(body->blocked), direction) > 0.85F;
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
        if (!wander.home) wander.home = glm::vec2(entity.position);
        if (is_chasing(entity)) return;
        const glm::vec2 to_home = *wander.home - glm::vec2(entity.position);
        const bool strayed = glm::length(to_home) > wander.radius;
        const bool turns_back = strayed && glm::dot(to_home, wander.direction) < 0;
        if (count_down(wander.wait, scene.dt()) || turns_back || walks_into_wall(entity, wander.direction)) {
            const bool walks = wander.direction == glm::vec2(0);
            const glm::vec2 any_way = scene.random().direction();
            wander.direction =
                walks ? direction_of(any_way + (strayed ? direction_of(to_home) * 1.2F : glm::vec2(0))) : glm::vec2(0);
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
        const glm::vec2 way = patrol.points[static_cast<std::size_t>(patrol.next)] - glm::vec2(entity.position);
        const auto* body = entity.find<motion::Body>();
        const float stride = body != nullptr ? glm::length(body->velocity) * scene.dt() : 0;
        if (glm::length(way) <= glm::max(stride, 1.0F) || walks_into_wall(entity, direction_of(way))) {
            advance(patrol);
            patrol.wait = patrol.rest_seconds;
        } else {
            intent.move = direction_of(way) * patrol.pace;
        }
    });
}

} // namespace septet::combat
