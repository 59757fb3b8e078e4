#include "roster.hpp"

#include <algorithm>
#include <utility>

namespace septet::rpg {
namespace {

/// Above any speed, so that no one fills twice in a tick; and a multiple of 1 to 16, so that common speeds keep step.
constexpr std::int64_t full_charge = std::int64_t{720'720} * 16;

struct Runner {
    EntityId id;
    std::int64_t charge;
    std::int64_t speed;

    std::int64_t ticks_to_go() const { return std::max<std::int64_t>(full_charge - charge + speed - 1, 0) / speed; }
};

std::vector<Runner> runners_of(const Scene& scene) {
    std::vector<Runner> runners;
    each_fighter(scene, [&](const Entity& entity, const Fighter& fighter) {
        if (fighter.health > 0) runners.push_back({entity.id(), fighter.charge, stats_of(entity).speed});
    });
    return runners;
}

/// Of those that are full at once, the first spawned goes first.
EntityId run_to_next(std::vector<Runner>& runners) {
    Runner& next = *std::ranges::min_element(runners, {}, &Runner::ticks_to_go);
    const std::int64_t ticks = next.ticks_to_go();
    for (Runner& runner : runners) runner.charge += ticks * runner.speed;
    next.charge -= full_charge;
    return next.id;
}

} // namespace

EntityId next_turn(Scene& scene) {
    std::vector<Runner> runners = runners_of(scene);
    const EntityId next = run_to_next(runners);
    for (const Runner& runner : runners) scene.find<Fighter>(runner.id)->charge = static_cast<int>(runner.charge);
    return next;
}

std::vector<EntityId> turn_order(const Scene& scene, int count) {
    std::vector<Runner> runners = runners_of(scene);
    std::vector<EntityId> order;
    if (const EntityId active = scene.singleton<Battle>().active; count > 0 && is_standing(scene, active)) {
        order.push_back(active);
    }
    while (!runners.empty() && std::cmp_less(order.size(), count)) order.push_back(run_to_next(runners));
    return order;
}

} // namespace septet::rpg
