#include "roster.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/math/vectors.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/rpg/presentation.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr float turn_share = 0.3F; ///< Of the rest of a turn, in each step.
constexpr float turn_seconds = 0.2F;

void turn_towards(Entity& entity, glm::vec3 way, float share) {
    if (auto* facing = entity.find<Facing>(); facing != nullptr && glm::vec2(way) != glm::vec2(0)) {
        facing->direction = direction_of(glm::vec2(way));
    }
    if (auto* orientation = entity.find<Orientation>(); orientation != nullptr && (way.x != 0 || way.z != 0)) {
        orientation->rotation =
            glm::slerp(orientation->rotation, Orientation::facing({way.x, 0, way.z}).rotation, share);
    }
}

Routine face(Entity& entity, glm::vec3 way) {
    const Scene& scene = entity.scene();
    for (auto left = static_cast<double>(scene.frames_in(turn_seconds)); left > 0;) {
        left -= scene.steps();
        turn_towards(entity, way, left > 0 ? std::min(turn_share * static_cast<float>(scene.steps()), 1.0F) : 1);
        co_await next_frame();
    }
}

Routine walk(Entity& entity, const std::vector<glm::ivec2>& path) {
    Scene& scene = entity.scene();
    const auto& grid = scene.singleton<Grid>();
    const auto steps = static_cast<float>(path.size() - 1);
    for (float gone = 0; gone < steps;) {
        gone = std::min(gone + std::max(scene.singleton<Presentation>().walk_speed, 0.1F) * scene.dt(), steps);
        const auto step = static_cast<std::size_t>(std::min(gone, steps - 1));
        const float part = gone - static_cast<float>(step);
        const glm::vec3 from = grid.position_of(path[step]);
        const glm::vec3 to = grid.position_of(path[step + 1]);
        const glm::vec2 cells(path[step + 1] - path[step]);
        const glm::vec3 level = grid.layout.across * cells.x + grid.layout.down * cells.y;
        // It hops up and down steps, so as not to cut through their edges.
        const float hop = glm::length(to - from - level) * 3 * part * (1 - part);
        entity.position = gone == steps ? to : glm::mix(from, to, part) + direction_of(grid.layout.up) * hop;
        turn_towards(entity, level, turn_share);
        if (auto* animation = entity.find<AnimationRequest>()) animation->ask("walk", 1);
        co_await next_frame();
    }
}

} // namespace

void GridWalkSystem::init(Scene& scene) {
    scene.on<Moved>([&scene](const Moved& moved) {
        Entity* entity = find_fighter(scene, moved.fighter);
        if (entity == nullptr || moved.path.size() < 2) return;
        hold(scene, entity->start([entity, path = moved.path] { return walk(*entity, path); }));
    });
    scene.on<SkillUsed>([&scene](const SkillUsed& used) {
        Entity* user = find_fighter(scene, used.user);
        const auto& grid = scene.singleton<Grid>();
        if (user == nullptr || grid.empty()) return;
        const glm::vec3 way = grid.position_of(used.aim) - user->position;
        hold(scene, user->start([user, way] { return face(*user, way); }));
    });
}

} // namespace septet::rpg
