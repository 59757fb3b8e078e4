#include <septet/combat/ai.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/space/navigator.hpp>
#include <septet/engine/space/space.hpp>

#include "countdown.hpp"
#include "team_of.hpp"

namespace septet::combat {
namespace {

constexpr float seconds_between_plans = 0.4F;
constexpr float waypoint_reach = 2; ///< Pixels.
/// In side view it jumps at a target that stands at least so many pixels higher, and at most so many aside.
constexpr glm::vec2 worth_a_jump{40, 12};

glm::vec2 heading(const ISpace& space, Entity& entity, Chase& chase, const Entity& target) {
    if (chase.finds_path && count_down(chase.replan, entity.scene().dt())) {
        chase.replan = seconds_between_plans;
        chase.path = space.plan_way(entity, target);
    }
    const glm::vec2 here = space.ground_of(entity.position);
    while (!chase.path.empty() && glm::distance(here, chase.path.front()) <= space.pixels(waypoint_reach)) {
        chase.path.erase(chase.path.begin());
    }
    const glm::vec2 way = (chase.path.empty() ? space.ground_of(target.position) : chase.path.front()) - here;
    // In 3D the target may be straight above.
    return chase.path.empty() && glm::length(way) <= space.pixels(1) ? glm::vec2(0) : direction_of(way);
}

/// Where the mesh does not lead, and for the last stretch beside a wall, it goes straight.
glm::vec2 navigate_to(INavigator& navigator, const ISpace& space, Entity& entity, Chase& chase, const Entity& target) {
    const std::optional<Steering> steering = navigator.steer(entity, target.position, chase.pace);
    if (steering && !(steering->arrived && steering->reachable)) return steering->move;
    return heading(space, entity, chase, target) * chase.pace;
}

/// Along x, and up or down a ladder that it is at. Gives whether it should jump.
bool run_after(const ISpace& space, const Entity& entity, const BodyState& body, const Entity& target,
               glm::vec2& move) {
    const glm::vec2 way = target.position - entity.position;
    const float stride = std::max(std::abs(body.velocity.x) * entity.scene().dt(), 1.0F);
    move = {std::abs(way.x) > stride ? glm::sign(way.x) : 0, 0};
    const auto& grid = entity.scene().singleton<TileGrid>();
    const glm::vec2 next_rung = glm::vec2(entity.position) + glm::vec2(0, glm::sign(way.y) / 2);
    if (std::abs(way.y) > 2 && grid.at(grid.cell_at(next_rung)).ladder) {
        move = direction_of(glm::vec2(move.x, glm::sign(way.y)));
        return false;
    }
    const std::optional<BodyState> its = space.body_of(target);
    const bool stands = !its || !its->side_view || its->grounded;
    const bool above = stands && -way.y >= worth_a_jump.y && std::abs(way.x) <= worth_a_jump.x;
    return above || (body.blocked.x * move.x > 0 && body.bumped != target.id());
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

void ChaseSystem::controller(Scene& scene) {
    INavigator* const offered = navigator_of(scene);
    scene.each<Chase, Intent>([&](Entity& entity, Chase& chase, Intent& intent) {
        INavigator* const navigator = chase.finds_path && chase.pace > 0 ? offered : nullptr;
        const ISpace& space = space_of(scene);
        const BodyState body = space.body_of(entity).value_or(BodyState{});
        bool jumps = false;
        if (const Entity* target = living(scene, chase.target)) {
            const glm::vec3 way = space.measured(target->position - entity.position);
            const bool near = glm::length(way) <= glm::max(chase.keep_away, space.pixels(1));
            const bool in_range = glm::length(way) < chase.attack_range;
            // A target just behind a wall or a ceiling may be a long walk away.
            const bool hidden = navigator != nullptr && (near || in_range) && !space.sees(entity, *target);
            intent.move = {};
            if (navigator != nullptr && near && !hidden) {
                navigator->stop(entity);
            } else if (navigator != nullptr) {
                intent.move = navigate_to(*navigator, space, entity, chase, *target);
            } else if (chase.pace > 0 && !near) {
                if (body.side_view) {
                    jumps = run_after(space, entity, body, *target, intent.move);
                } else {
                    intent.move = heading(space, entity, chase, *target);
                }
                intent.move *= chase.pace;
            }
            intent.aim = direction_of(space.ground_of(way));
            intent.attack.set(in_range && !hidden);
        } else {
            chase.target = {};
            chase.path.clear();
            chase.replan = 0;
            intent.aim = {};
            intent.attack.set(false);
            if (!entity.has<Wander>() && !entity.has<Patrol>()) {
                intent.move = {};
                if (navigator != nullptr) navigator->stop(entity);
            }
        }
        // It holds the button to the top of a jump.
        if (body.side_view) intent.jump.set(intent.jump.held ? body.velocity.y < 0 : jumps && body.grounded);
    });
}

} // namespace septet::combat
