#include <septet/survivors/waves.hpp>

#include "arenas.hpp"
#include "parts.hpp"

#include <septet/combat/ai.hpp>
#include <septet/combat/damage.hpp>
#include <septet/engine/levels/tile_grid.hpp>
#include <septet/motion/body.hpp>
#include <septet/survivors/hunter.hpp>

namespace septet::survivors {
namespace {

constexpr int tries_for_a_place = 128;
/// Pixels between the view and a newcomer's collider, for the part of its picture that sticks out.
constexpr float spawn_margin = 12;
/// In a map that is all in view, nothing is put nearer to a player than so many pixels.
constexpr float fair_distance = 48;
/// A straggler is out of view by this share of the view's longer side.
constexpr float straggling = 0.35F;

/// `share` of the way round, from 0 to 1.
glm::vec2 point_on_edge(const Rect& box, float share) {
    const bool far_side = share >= 0.5F;
    const float along = glm::fract(share * 2) * (box.size.x + box.size.y);
    if (along < box.size.x) return {box.left() + along, far_side ? box.bottom() : box.top()};
    return {far_side ? box.right() : box.left(), box.top() + along - box.size.x};
}

bool can_stand(Entity& entity, const motion::Collider& collider, glm::vec2 feet) {
    Scene& scene = entity.scene();
    const Rect box = collider.bounds(feet);
    const Rect map = scene.singleton<TileGrid>().bounds();
    if (!map.empty() && !(map.contains(box.position) && map.contains(box.end()))) return false;
    const auto* body = entity.find<motion::Body>();
    const bool flies = body != nullptr && body->blocked_by == motion::layer::none;
    if (!flies && !map.empty() && !scene.singleton<ChaseField>().field.distance(feet)) return false;
    return !motion::is_blocked(scene, box,
                               {.mask = flies ? motion::layer::any : walker_blocked_by, .ignore = entity.id()});
}

bool is_driven(const Entity& entity) {
    return entity.has<Player>() || entity.has<combat::Chase>() || entity.has<combat::Wander>() ||
           entity.has<combat::Patrol>();
}

bool is_due(const Scene& scene, const Wave& wave, std::uint64_t step) {
    const std::uint64_t first = scene.frames_in(wave.from);
    if (step < first || (wave.until && step >= scene.frames_in(*wave.until))) return false;
    if (!wave.every) return step == first;
    return (step - first) % std::max<std::uint64_t>(scene.frames_in(*wave.every), 1) == 0;
}

bool spawn_one(Scene& scene, const Wave& wave) {
    Entity* enemy = scene.spawn_prefab(wave.enemy == "enemy" ? "survivors/enemy" : std::string_view(wave.enemy));
    if (enemy == nullptr) return false;
    if (!bring_on(*enemy)) {
        enemy->terminate();
        return false;
    }
    if (auto* health = enemy->find<combat::Health>()) *health = {health->max * wave.health};
    return true;
}

} // namespace

bool bring_on(Entity& entity) {
    Scene& scene = entity.scene();
    const ChaseTargets targets(scene);
    if (targets.empty()) return false;
    renew_chase_field(scene);
    const auto collider = entity.has<motion::Collider>() ? entity.get<motion::Collider>() : motion::Collider{};
    const Arenas arenas(scene);
    const std::span<const Rect> views = arenas.all();
    const Rect edge = (views.size() == 1 ? views[0] : scene.random().pick(views)).grown(collider.size + spawn_margin);
    const float start = scene.random().real();
    for (int i = 0; i < tries_for_a_place; ++i) {
        // Steps of the golden ratio leave no wide gap untried, and favour no end of an obstacle.
        const glm::vec2 place =
            point_on_edge(edge, glm::fract(start + static_cast<float>(i) * std::numbers::phi_v<float>));
        if (arenas.contain(place) || !can_stand(entity, collider, place)) continue;
        entity.teleport({place, 0});
        return true;
    }

    std::optional<glm::vec2> furthest;
    float distance = fair_distance;
    const Rect map = scene.singleton<TileGrid>().bounds();
    const Rect near = Rect::between(map.nearest_to(edge.position), map.nearest_to(edge.end()));
    for (int i = 0; i < tries_for_a_place; ++i) {
        const glm::vec2 place = scene.random().point_in(near);
        const float gap = glm::length(targets.gap_from(place));
        if (gap <= distance || !can_stand(entity, collider, place)) continue;
        furthest = place;
        distance = gap;
    }
    if (furthest) entity.teleport({*furthest, 0});
    return furthest.has_value();
}

void WaveSystem::interact(Scene& scene) {
    const Rules& rules = scene.singleton<Rules>();
    const Run& run = scene.singleton<Run>();
    if (run.steps == 0) check_waves(scene);
    // One step late, since in the first the camera has not yet found the players.
    if (run.steps == 0 || run.outcome != RunOutcome::open) return;
    auto room = rules.max_enemies - static_cast<std::int64_t>(scene.count<Hunter>());
    for (std::uint64_t step = run.steps - std::min(run.steps, run.new_steps); step < run.steps; ++step) {
        for (const Wave& wave : rules.waves) {
            if (!is_due(scene, wave, step)) continue;
            for (int i = 0; i < wave.count && (room > 0 || !wave.every); ++i) room -= spawn_one(scene, wave) ? 1 : 0;
        }
    }
}

void StragglerSystem::interact(Scene& scene) {
    if (scene.singleton<Run>().steps == 0) return;
    const Arenas arenas(scene);
    const float reach = std::max(arenas.all()[0].size.x, arenas.all()[0].size.y) * straggling;
    scene.each<const Hunter>([&](Entity& entity, const Hunter& hunter) {
        if (hunter.keep_away <= 0 && !arenas.contain(entity.position, reach) && !is_driven(entity)) bring_on(entity);
    });
}

} // namespace septet::survivors
