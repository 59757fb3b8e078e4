#include "space.hpp"

#include <septet/combat/dying.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/motion/body.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>

#include "team_of.hpp"

#include <algorithm>

namespace septet::combat {
namespace {

/// The usual teams have a layer each in an index, so that a search passes its allies by unseen. The rest share one.
motion::Layers layer_of_team(int team) {
    return team > 0 && team < 32 ? 1U << static_cast<unsigned>(team) : 1U;
}

motion::Layers layers_against(int team) {
    return layer_of_team(team) == 1 ? ~0U : ~layer_of_team(team);
}

/// `motion::touch` lets slow things clip each other's corners, but an upright projectile misses nothing: it also hits
/// a slow, upright target that ends the step on its path.
std::optional<float> graze(const motion::Region& shot, const motion::Region& target, bool through_walls) {
    constexpr float slow = 4; // pixels a step
    if (shot.angle != 0 || target.angle != 0) return std::nullopt;
    const glm::vec2 target_at = target.entity->position;
    if (glm::distance(motion::position_at(*target.entity, 0), target_at) > slow) return std::nullopt;
    const glm::vec2 start = motion::position_at(*shot.entity, 0);
    const auto hit =
        sweep(shot.area.moved(start), glm::vec2(shot.entity->position) - start, target.area.moved(target_at));
    if (!hit || (!through_walls && !motion::is_exposed(target, hit->point, shot.entity))) return std::nullopt;
    return hit->fraction;
}

bool sees(Entity& entity, const Entity& target) {
    const Ray gaze{motion::center_of(entity), motion::center_of(target)};
    return !motion::cast(entity.scene(), gaze, {motion::layer::walls, entity.id(), true});
}

Rect scaled_with(const Entity& entity, const Rect& area) {
    const auto* scale = entity.find<Scale>();
    if (scale == nullptr) return area;
    return Rect::between(area.position * glm::vec2(scale->factor), area.end() * glm::vec2(scale->factor));
}

} // namespace

motion::Region carried_by(Entity& entity, const Rect& area) {
    motion::Region region{&entity, scaled_with(entity, area)};
    if (!entity.has<Orientation>()) return region;
    // Radians in a step. More is a jump to another angle, as when a sword is pointed the way that its owner faces.
    constexpr float fastest_swing = 1;
    region.angle = angle_of(entity);
    const float turn = region.angle - angle_of(entity, 0);
    region.turn = std::abs(turn) <= fastest_swing ? turn : 0;
    return region;
}

void outline_carried(RenderContext& context, const Entity& entity, const Rect& area, Color color) {
    const Rect box = scaled_with(entity, area);
    const glm::vec2 position = context.position(entity);
    const float angle = angle_of(entity, context.alpha());
    if (angle == 0) return context.outline(box.moved(position), color, 1, {layers::debug});
    const std::array corners{box.position, glm::vec2(box.right(), box.top()), box.end(),
                             glm::vec2(box.left(), box.bottom())};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        context.line(position + rotated(corners[i], angle), position + rotated(corners[(i + 1) % 4], angle), color, 1,
                     {layers::debug});
    }
}

void Hurtboxes::gather_for_hitboxes(Scene& scene, int attackers) {
    glm::vec2 low(std::numeric_limits<float>::max() / 4);
    glm::vec2 high = -low;
    scene.each<const Hitbox>([&](Entity& entity, const Hitbox& hitbox) {
        const Rect swept = motion::swept_bounds(carried_by(entity, hitbox.area));
        low = glm::min(low, swept.position);
        high = glm::max(high, swept.end());
    });
    gather_within(scene, Rect{low, high - low}.grown({1, 1}), attackers);
}

void Hurtboxes::gather_within(Scene& scene, const Rect& extent, int attackers) {
    index_.clear();
    scene.each<const Hurtbox>([&](Entity& entity, const Hurtbox& hurtbox) {
        const motion::Region region = carried_by(entity, hurtbox.area);
        const int team = team_of(entity);
        if (allied(attackers, team) || !overlaps(extent, motion::swept_bounds(region))) return;
        index_.add(region, layer_of_team(team));
    });
}

std::span<const Reached> Hurtboxes::swept_by(Entity& entity, const Hitbox& hitbox, const Entity& attacker,
                                             FunctionRef<bool(const Entity&)> wanted) {
    const auto* projectile = entity.find<Projectile>();
    const bool through_walls = hitbox.through_walls || (projectile != nullptr && !projectile->stopped_by_walls);
    const motion::Region own = carried_by(entity, hitbox.area);
    const auto origin = projectile != nullptr ? std::optional(own.bounds().center()) : std::nullopt;
    const int team = team_of(entity);

    reached_.clear();
    for (const motion::Region& other : index_.around(motion::swept_bounds(own), layers_against(team))) {
        Entity& target = *other.entity;
        if (&target == &entity || allied(team, team_of(target)) || !wanted(target)) continue;
        auto when = through_walls ? motion::touch(own, other) : motion::reach(own, other, origin);
        if (!when && projectile != nullptr) when = graze(own, other, through_walls);
        if (!when) continue;
        const glm::vec2 then = motion::position_at(target, *when) - motion::position_at(attacker, *when);
        const glm::vec2 now = target.position - attacker.position;
        reached_.push_back(
            {&target, other.bounds().moved(target.position), *when, glm::dot(then, now) > 0 ? now : then});
    }
    const glm::vec2 ahead = projectile != nullptr ? projectile->direction : glm::vec2(1, 0);
    std::ranges::sort(reached_, {}, [&](const Reached& one) {
        const glm::vec2 front = glm::min(ahead * one.area.position, ahead * one.area.end());
        return std::tuple(one.fraction, front.x + front.y, one.target->id());
    });
    return reached_;
}

std::span<const Reached> Hurtboxes::in_blast(const Entity& entity, float radius, bool through_walls) {
    const Circle blast{entity.position, radius};
    const int team = team_of(entity);
    reached_.clear();
    for (const motion::Region& other : index_.around(blast.bounds(), layers_against(team))) {
        const Rect area = other.bounds().moved(other.entity->position);
        if (other.entity == &entity || allied(team, team_of(*other.entity)) || !other.meets(blast)) continue;
        if (!through_walls && !motion::is_exposed(other, motion::center_of(entity), &entity)) continue;
        reached_.push_back({other.entity, area, 1, area.center() - blast.center});
    }
    return reached_;
}

void Opponents::gather(Scene& scene, int seekers) {
    index_.clear();
    scene.each<const Team, const Health, Without<Dying>>([&](Entity& entity, const Team& team, const Health&) {
        if (team.id != teams::none && team.id != seekers) index_.add({&entity}, layer_of_team(team.id));
    });
}

const Entity* Opponents::nearest_to(Entity& seeker, float range, bool needs_sight) {
    const glm::vec2 here = seeker.position;
    const int own_team = team_of(seeker);
    range = std::min(range, 1e18F);
    // In rings, so that one with a long range sees only a few of a crowd.
    for (float searched = 0; searched < range;) {
        const float radius = std::min(range, std::max(128.0F, searched * (searched < 4096 ? 2.0F : 16.0F)));
        candidates_.clear();
        for (const motion::Region& other : index_.around(Circle{here, radius}.bounds(), layers_against(own_team))) {
            const Candidate one{glm::distance(here, glm::vec2(other.entity->position)), team_of(*other.entity),
                                other.entity};
            if (one.team != own_team && one.distance >= searched && one.distance < radius) candidates_.push_back(one);
        }
        std::ranges::sort(candidates_, {},
                          [](const Candidate& one) { return std::tuple(one.distance, one.team, one.entity->id()); });
        for (const Candidate& one : candidates_) {
            if (!needs_sight || sees(seeker, *one.entity)) return one.entity;
        }
        searched = radius;
    }
    return nullptr;
}

std::optional<glm::vec3> fly(Entity& projectile, glm::vec2 way, bool stopped_by_walls) {
    // From the middle of its hitbox: the feet of a shooter who stands against a wall lie on that wall's edge.
    const auto* hitbox = projectile.find<Hitbox>();
    const Rect area = hitbox != nullptr ? carried_by(projectile, hitbox->area).bounds() : Rect{};
    const glm::vec2 from = glm::vec2(projectile.position) + area.center();
    const motion::Filter walls{.ignore = hitbox != nullptr ? hitbox->owner : EntityId{}, .solids_only = true};
    const auto hit = stopped_by_walls ? motion::cast(projectile.scene(), Ray{from, from + way}, walls) : std::nullopt;
    motion::glide(projectile, hit ? way * hit->fraction : way);
    if (!hit) return std::nullopt;
    const float depth = glm::dot(hit->point - glm::vec2(projectile.position), hit->normal);
    return projectile.position + glm::vec3(hit->normal * std::max(depth, 0.0F), 0);
}

void stop_at(Entity& projectile, const Hitbox& hitbox, const Reached& reached) {
    if (overlaps(carried_by(projectile, hitbox.area).bounds().moved(projectile.position), reached.area)) return;
    projectile.position = {motion::position_at(projectile, reached.fraction), projectile.position.z};
}

std::vector<glm::vec2> plan_way(Entity& entity, const Entity& target) {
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

} // namespace septet::combat
