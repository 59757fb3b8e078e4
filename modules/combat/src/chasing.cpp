#include <septet/combat/ai.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/intent.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>

#include "countdown.hpp"
#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

constexpr float seconds_between_plans = 0.4F;
constexpr float waypoint_reach = 2;

/// Null once it is gone or dying.
const Entity* living(const Scene& scene, EntityId id) {
    const Entity* entity = scene.find(id);
    return entity != nullptr && !entity->terminated() && !entity->has<Dying>() ? entity : nullptr;
}

bool sees(Entity& entity, const Entity& target) {
    const Ray gaze{motion::center_of(entity), motion::center_of(target)};
    return !motion::cast(entity.scene(), gaze, {motion::layer::walls, entity.id(), true});
}

/// Empty if the straight way is clear, or if there is none at all.
std::vector<glm::vec2> plan(Entity& entity, const Entity& target) {
    const auto* collider = entity.find<motion::Collider>();
    const auto* body = entity.find<motion::Body>();
    if (collider == nullptr || body == nullptr) return {};
    const glm::vec2 way = target.position - entity.position;
    const auto hit =
        motion::cast(entity.scene(), collider->bounds(entity.position), way, {body->blocked_by, entity.id(), true});
    if (!hit || hit->entity == target.id()) return {};
    const motion::PathOptions options{
        .size = collider->size, .blocked_by = body->blocked_by, .range = glm::length(way) * 2 + 128};
    return motion::find_path(entity.scene(), entity.position, target.position, options)
        .value_or(std::vector<glm::vec2>{});
}

glm::vec2 heading(Entity& entity, Chase& chase, const Entity& target) {
    if (chase.finds_path && count_down(chase.replan, entity.scene().dt())) {
        chase.replan = seconds_between_plans;
        chase.path = plan(entity, target);
    }
    const glm::vec2 here = entity.position;
    while (!chase.path.empty() && glm::distance(here, chase.path.front()) <= waypoint_reach) {
        chase.path.erase(chase.path.begin());
    }
    return direction_of((chase.path.empty() ? glm::vec2(target.position) : chase.path.front()) - here);
}

} // namespace

void Chase::visit(IVisitor& v) {
    v.field("target", target);
    v.field("pace", pace, {.min = 0, .max = 1});
    v.field("keep_away", keep_away, {.min = 0});
    v.field("attack_range", attack_range, {.min = 0});
    v.field("finds_path", finds_path);
    v.field("path", path);
    v.field("replan", replan);
}

void Aggro::visit(IVisitor& v) {
    v.field("range", range, {.min = 0});
    v.field("give_up", give_up, {.min = 1});
    v.field("needs_sight", needs_sight);
}

void AggroSystem::gather(Scene& scene) {
    const std::optional<int> seekers = common_team<Aggro>(scene);
    if (!seekers) return;
    candidates_.clear();
    scene.each<const Team, const Health, Without<Dying>>([&](Entity& entity, const Team& team, const Health&) {
        if (team.id != teams::none && team.id != *seekers)
            candidates_.push_back({team.id, entity.id(), entity.position});
    });
    std::ranges::sort(candidates_, {}, [](const Candidate& one) { return std::pair(one.team, one.entity); });

    scene.each<const Aggro, Chase, Without<Dying>>([&](Entity& entity, const Aggro& aggro, Chase& chase) {
        const glm::vec2 here = entity.position;
        const Entity* old = living(scene, chase.target);
        if (old != nullptr && glm::distance(here, glm::vec2(old->position)) > aggro.range * aggro.give_up)
            old = nullptr;

        // Another must be clearly nearer to draw it away, or it would dither between two.
        float nearest = old != nullptr ? glm::distance(here, glm::vec2(old->position)) * 0.75F : aggro.range;
        chase.target = old != nullptr ? old->id() : EntityId{};
        const auto consider = [&](const Candidate& one) {
            const float distance = glm::distance(here, one.position);
            if (distance >= nearest || distance > aggro.range || one.entity == entity.id()) return;
            if (aggro.needs_sight && !sees(entity, *scene.find(one.entity))) return;
            nearest = distance;
            chase.target = one.entity;
        };
        const auto allies = std::ranges::equal_range(candidates_, team_of(entity), {}, &Candidate::team);
        std::for_each(candidates_.begin(), allies.begin(), consider);
        std::for_each(allies.end(), candidates_.end(), consider);
        if (old == nullptr && chase.target) scene.emit(Noticed{entity.id(), chase.target});
    });
}

void ChaseSystem::controller(Scene& scene) {
    scene.each<Chase, Intent>([&](Entity& entity, Chase& chase, Intent& intent) {
        const Entity* target = living(scene, chase.target);
        if (target == nullptr) {
            chase.target = {};
            chase.path.clear();
            chase.replan = 0;
            intent.aim = {};
            intent.attack.set(false);
            if (!entity.has<Wander>() && !entity.has<Patrol>()) intent.move = {};
            return;
        }
        const glm::vec2 way = target->position - entity.position;
        const bool advances = chase.pace > 0 && glm::length(way) > glm::max(chase.keep_away, 1.0F);
        intent.move = advances ? heading(entity, chase, *target) * chase.pace : glm::vec2(0);
        intent.aim = direction_of(way);
        intent.attack.set(glm::length(way) < chase.attack_range);
    });
}

} // namespace septet::combat
