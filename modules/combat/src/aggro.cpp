#include <septet/combat/ai.hpp>

#include "hurtboxes.hpp"
#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

float distance_between(const ISpace& space, const Entity& a, const Entity& b) {
    return glm::length(space.measured(b.position - a.position));
}

/// Scene component: the living members of teams, by place.
class Opponents {
public:
    /// Leaves out the team of the `seekers`.
    void gather(Scene& scene, const ISpace& space, int seekers) {
        index_.reset(space.pixels(64), scene.count<Team, Health>());
        scene.each<const Team, const Health, Without<Dying>>([&](Entity& entity, const Team& team, const Health&) {
            if (team.id == teams::none || team.id == seekers) return;
            index_.add(entity, {space.ground_of(entity.position), {}}, team.id);
        });
    }

    /// The nearest of another team that is less than `range` away, or null.
    const Entity* nearest_to(const ISpace& space, Entity& seeker, float range, bool needs_sight) {
        range = std::min(range, longest_reach);
        // In rings, so that one with a long range sees only a few of a crowd.
        for (float searched = 0; searched < range;) {
            const float wider = searched * (searched < 4096 ? 2.0F : 16.0F);
            const float radius = std::min(range, std::max(space.pixels(128), wider));
            candidates_.clear();
            const Rect area = Circle{space.ground_of(seeker.position), radius}.bounds();
            for (const Entity* other : index_.around(area, team_of(seeker))) {
                const float distance = distance_between(space, seeker, *other);
                if (distance >= searched && distance < radius)
                    candidates_.push_back({distance, team_of(*other), other});
            }
            std::ranges::sort(candidates_, {}, [](const Candidate& one) {
                return std::tuple(one.distance, one.team, one.entity->id());
            });
            for (const Candidate& one : candidates_) {
                if (!needs_sight || space.sees(seeker, *one.entity)) return one.entity;
            }
            searched = radius;
        }
        return nullptr;
    }

private:
    struct Candidate {
        float distance;
        int team;
        const Entity* entity;
    };

    AreaIndex index_;
    std::vector<Candidate> candidates_;
};

} // namespace

void Aggro::visit(IVisitor& v) {
    v.field("range", range, {.min = 0});
    v.field("give_up", give_up, {.min = 1});
    v.field("needs_sight", needs_sight);
}

void AggroSystem::gather(Scene& scene) {
    const std::optional<int> seekers = common_team<Aggro>(scene);
    if (!seekers) return;
    const ISpace& space = space_of(scene);
    auto& opponents = scene.singleton<Opponents>();
    opponents.gather(scene, space, *seekers);

    scene.each<const Aggro, Chase, Without<Dying>>([&](Entity& entity, const Aggro& aggro, Chase& chase) {
        const float range = space.measure(aggro.range, Aggro::usual_range);
        const Entity* old = living(scene, chase.target);
        if (old != nullptr && distance_between(space, entity, *old) > range * aggro.give_up) old = nullptr;

        // Another must be clearly nearer to draw it away, or it would dither between two.
        const float nearer = old != nullptr ? distance_between(space, entity, *old) * 0.75F : range;
        const Entity* found = opponents.nearest_to(space, entity, std::min(nearer, range), aggro.needs_sight);
        const Entity* target = found != nullptr ? found : old;
        chase.target = target != nullptr ? target->id() : EntityId{};
        if (old == nullptr && chase.target) scene.emit(Noticed{entity.id(), chase.target});
    });
}

} // namespace septet::combat
