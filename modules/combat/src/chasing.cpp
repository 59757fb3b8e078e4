#include <septet/combat/ai.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"
#include "space.hpp"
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

glm::vec2 heading(Entity& entity, Chase& chase, const Entity& target) {
    if (chase.finds_path && count_down(chase.replan, entity.scene().dt())) {
        chase.replan = seconds_between_plans;
        chase.path = plan_way(entity, target);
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
    auto& opponents = scene.singleton<Opponents>();
    opponents.gather(scene, *seekers);

    scene.each<const Aggro, Chase, Without<Dying>>([&](Entity& entity, const Aggro& aggro, Chase& chase) {
        const glm::vec2 here = entity.position;
        const Entity* old = living(scene, chase.target);
        if (old != nullptr && glm::distance(here, glm::vec2(old->position)) > aggro.range * aggro.give_up)
            old = nullptr;

        // Another must be clearly nearer to draw it away, or it would dither between two.
        const float nearer = old != nullptr ? glm::distance(here, glm::vec2(old->position)) * 0.75F : aggro.range;
        const Entity* found = opponents.nearest_to(entity, std::min(nearer, aggro.range), aggro.needs_sight);
        const Entity* target = found != nullptr ? found : old;
        chase.target = target != nullptr ? target->id() : EntityId{};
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
