#include "hurtboxes.hpp"

#include <septet/combat/dying.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/chunked_query.hpp>

#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {

Reached whole_hurtbox(Entity& target) {
    const ISpace& space = space_of(target.scene());
    return {&target, space.bounds(box_of(&target, target.get<Hurtbox>())).moved(space.measured(target.position))};
}

bool is_open_to_hits(const Entity& target) {
    return !target.terminated() && !target.has<Dying>() && !target.has<Invulnerable>();
}

void Hurtboxes::gather(Scene& scene, const Rect& extent, int attackers) {
    const ISpace& space = space_of(scene);
    extent_ = extent;
    attackers_ = attackers;
    frame_ = scene.frame();
    index_.reset(space.pixels(32), scene.count<Hurtbox>());
    const auto add = [&](Entity& entity, const Rect& area) {
        if (const int team = team_of(entity); !allied(attackers, team)) index_.add(entity, area, team);
    };
    const auto ask_space = [&](Entity& entity, const Hurtbox& hurtbox, const auto&...) {
        const Rect swept = space.swept_bounds(box_of(&entity, hurtbox));
        if (overlaps(extent, swept)) add(entity, swept);
    };
    if (space.is_3d()) return scene.each<const Hurtbox>(ask_space);

    scene.each<const Hurtbox, const Orientation>(ask_space);
    scene.each<const Hurtbox, const Scale, Without<Orientation>>(ask_space);
    // A horde is upright and slow, and nearly all far away. The test for that has no call and one branch.
    const glm::vec2 margin(ISpace::short_move);
    const Rect wider = extent.grown(margin);
    scene.each_block<const Hurtbox, Without<Scale>, Without<Orientation>>(
        [&](std::span<Entity> entities, std::span<const Hurtbox> hurtboxes) {
            const glm::vec2 low = wider.position;
            const glm::vec2 high = wider.end();
            const std::span<const glm::vec3> before = previous_positions(entities);
            for (std::size_t i = 0; i < entities.size(); ++i) {
                const glm::vec2 at = entities[i].position;
                const glm::vec2 move = at - glm::vec2(before[i]);
                const Rect area = hurtboxes[i].area.moved(at);
                const glm::vec2 gap = glm::max(low - area.end(), area.position - high);
                const float excess = std::max(std::abs(move.x), std::abs(move.y)) - ISpace::short_move;
                if (std::min(std::max(gap.x, gap.y), -excess) > 0) [[likely]]
                    continue;
                excess < 0 ? add(entities[i], area.grown(margin)) : ask_space(entities[i], hurtboxes[i]);
            }
        });
}

std::span<const Reached> Hurtboxes::swept_by(const CarriedBox& own, const TouchOptions& options, const Entity& attacker,
                                             glm::vec3 heading, FunctionRef<bool(const Entity&)> wanted) {
    const ISpace& space = space_of(attacker.scene());
    reached_.clear();
    for (Entity* target : index_.around(space.swept_bounds(own), team_of(*own.entity))) {
        if (target == own.entity || !wanted(*target)) continue;
        const std::optional<float> when = space.touch(own, box_of(target, target->get<Hurtbox>()), options);
        if (!when) continue;
        const glm::vec3 then = space.measured(space.position_at(*target, *when) - space.position_at(attacker, *when));
        const glm::vec3 now = space.measured(target->position - attacker.position);
        reached_.push_back({target, whole_hurtbox(*target).box, *when, glm::dot(then, now) > 0 ? now : then});
    }
    std::ranges::sort(reached_, {}, [&](const Reached& one) {
        const glm::vec3 front = glm::min(heading * one.box.position, heading * one.box.end());
        return std::tuple(one.fraction, front.x + front.y + front.z, one.target->id());
    });
    return reached_;
}

std::span<const Reached> Hurtboxes::in_blast(const Entity& entity, float radius, bool through_walls) {
    const ISpace& space = space_of(entity.scene());
    const glm::vec3 center = space.measured(entity.position);
    reached_.clear();
    for (Entity* target : index_.around(Circle{space.ground_of(center), radius}.bounds(), team_of(entity))) {
        const CarriedBox hurtbox = box_of(target, target->get<Hurtbox>());
        if (target == &entity || !space.is_within(hurtbox, center, radius)) continue;
        if (!through_walls && !space.is_exposed(hurtbox, space.center_of(entity), &entity)) continue;
        Reached& one = reached_.emplace_back(whole_hurtbox(*target));
        one.away = one.box.center() - center;
    }
    return reached_;
}

std::optional<Reached> Hurtboxes::nearest(Entity& asker, glm::vec3 from, float reach, bool through_walls,
                                          FunctionRef<bool(const Entity&)> wanted) {
    Scene& scene = asker.scene();
    const ISpace& space = space_of(scene);
    const int team = team_of(asker);
    reach = std::min(reach, longest_reach);
    // In rings, so that in a crowd it sees only a few.
    for (float searched = -1; searched < reach;) {
        const float radius = std::min(reach, std::max(space.pixels(8), searched * 4));
        const Rect area = Circle{space.ground_of(from), radius}.bounds();
        const bool covered = extent_.contains(area.position) && extent_.contains(area.end());
        if (frame_ != scene.frame() || !covered || (attackers_ != teams::none && attackers_ != team)) {
            gather(scene, area.grown(glm::vec2(2 * reach)).joined(frame_ == scene.frame() ? extent_ : area));
        }
        reached_.clear();
        for (Entity* target : index_.around(area, team)) {
            if (target == &asker || !target->has<Hurtbox>() || !is_open_to_hits(*target) || !wanted(*target)) continue;
            const glm::vec3 away = space.nearest_point(box_of(target, target->get<Hurtbox>()), from) - from;
            if (const float gap = glm::length(away); gap > searched && gap <= radius) {
                reached_.push_back({.target = target, .away = away});
            }
        }
        std::ranges::sort(reached_, {},
                          [](const Reached& one) { return std::pair(glm::length(one.away), one.target->id()); });
        for (const Reached& one : reached_) {
            const CarriedBox hurtbox = box_of(one.target, one.target->get<Hurtbox>());
            if (through_walls || space.is_exposed(hurtbox, from, &asker)) return whole_hurtbox(*one.target);
        }
        searched = radius;
    }
    return std::nullopt;
}

} // namespace septet::combat
