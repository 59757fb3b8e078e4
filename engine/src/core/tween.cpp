#include <septet/engine/core/tween.hpp>

#include <septet/engine/routines/waits.hpp>

#include "scene/scene_parts.hpp"

namespace septet {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine must own its arguments
Routine play_tween(const Scene& scene, std::function<bool(float)> apply, std::uint64_t frames, Ease curve) {
    for (std::uint64_t done = 0;;) {
        done += scene.frames_in(scene.dt());
        const float time = done >= frames ? 1 : static_cast<float>(done) / static_cast<float>(frames);
        if (!apply(ease(curve, time)) || done >= frames) co_return;
        co_await next_frame();
    }
}

} // namespace

RoutineHandle tween(Entity& owner, std::function<bool(float)> apply, float seconds, Ease curve) {
    const Scene& scene = owner.scene();
    detail::Scheduler& routines = detail::SceneParts::of(scene).routines;
    return routines.start(detail::Lane::tweens, play_tween(scene, std::move(apply), scene.frames_in(seconds), curve),
                          owner.id(), routines.current_group(), 0);
}

void TweenSystem::controller(Scene& scene) {
    detail::SceneParts::of(scene).routines.run(detail::Lane::tweens);
}

} // namespace septet
