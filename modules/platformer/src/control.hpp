#pragma once

#include <septet/combat/status.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>
#include <septet/platformer/climb.hpp>

// What the controllers share.
namespace septet::platformer {

/// Which clip wins when several are asked for.
namespace clip_priority {
inline constexpr int ground = 10;
inline constexpr int air = 20;
inline constexpr int ladder = 30;
inline constexpr int maneuver = 40;
inline constexpr int death = 200;
} // namespace clip_priority

/// How long a defeated enemy lies there.
inline constexpr float flattened_seconds = 0.45F;

/// Adds what a `Respawn` needs, where the entity lacks it.
void make_mortal(Entity& entity);

/// Emits `Damage`.
void hurt(Entity& entity, float amount, std::string_view kind, EntityId by);

inline void ask_for(Entity& entity, std::string_view clip, int priority = 0) {
    if (auto* request = entity.find<AnimationRequest>()) request->ask(clip, priority);
}

inline bool is_climbing(const Entity& entity) {
    const auto* climber = entity.find<Climber>();
    return climber != nullptr && climber->climbing;
}

inline void leave_ladder(Entity& entity) {
    if (auto* climber = entity.find<Climber>()) climber->climbing = false;
}

/// The intent, or none while the entity is stunned, knocked back or dying.
inline Intent if_able(const Entity& entity, const Intent& intent) {
    return combat::can_act(entity) ? intent : Intent{};
}

/// The intent's move stretched from a circle to a square, so that holding up or down does not slow a run.
inline glm::vec2 steering(const Intent& intent) {
    const float larger = std::max(std::abs(intent.move.x), std::abs(intent.move.y));
    return larger > 0 ? intent.move * (std::min(glm::length(intent.move), 1.0F) / larger) : glm::vec2(0);
}

/// -1 if the intent is up, 1 if it is down, and 0 if it is nearer to level than 40 degrees. So two keys held together
/// count, and a thumb that sags while it runs does not.
inline int vertical_of(const Intent& intent) {
    constexpr float least_slope = 0.84F;
    const glm::vec2 steer = steering(intent);
    if (std::abs(steer.y) <= std::max(0.5F, std::abs(steer.x) * least_slope)) return 0;
    return steer.y > 0 ? 1 : -1;
}

} // namespace septet::platformer
