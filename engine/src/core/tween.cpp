#include <septet/engine/core/tween.hpp>

#include <septet/engine/routines/waits.hpp>

#include "scene/scene_parts.hpp"

#include <unordered_map>

namespace septet {

struct detail::TweenClaims {
    std::unordered_map<const void*, TweenClaim*> by_field; ///< Only looked up, so addresses decide no order.
};

namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine must own its arguments
Routine play_tween(const Scene& scene, std::function<bool(float)> apply, std::uint64_t frames, Ease curve) {
    for (double done = 0;;) {
        done += scene.steps();
        const bool over = done + detail::Clock::slack >= static_cast<double>(frames);
        if (!apply(ease(curve, over ? 1 : static_cast<float>(done) / static_cast<float>(frames))) || over) co_return;
        co_await next_frame();
    }
}

RoutineHandle start_tween(const Scene& scene, EntityId owner, std::function<bool(float)> apply, float seconds,
                          Ease curve) {
    detail::Scheduler& routines = detail::SceneParts::of(scene).routines;
    return routines.start(detail::Lane::tweens, play_tween(scene, std::move(apply), scene.frames_in(seconds), curve),
                          owner, routines.current_group(), 0);
}

} // namespace

RoutineHandle tween(Entity& owner, std::function<bool(float)> apply, float seconds, Ease curve) {
    return start_tween(owner.scene(), owner.id(), std::move(apply), seconds, curve);
}

RoutineHandle tween(Scene& scene, std::function<bool(float)> apply, float seconds, Ease curve) {
    return start_tween(scene, {}, std::move(apply), seconds, curve);
}

TweenClaim::TweenClaim(Scene& scene, const void* field) : field_(field) {
    std::shared_ptr<detail::TweenClaims>& claims = detail::SceneParts::of(scene).tween_claims;
    if (!claims) claims = std::make_shared<detail::TweenClaims>();
    claims_ = claims;
    if (TweenClaim* older = std::exchange(claims->by_field[field], this)) {
        older->claims_.reset();
        older->tween_.cancel();
    }
}

TweenClaim::~TweenClaim() {
    if (held()) claims_->by_field.erase(field_);
}

RoutineHandle detail::tween_field(Entity& owner, const void* field, std::function<bool(float)> apply, float seconds,
                                  Ease curve) {
    const auto claim = std::make_shared<TweenClaim>(owner.scene(), field);
    const auto apply_with_claim = [claim, apply = std::move(apply)](float progress) { return apply(progress); };
    claim->tween_ = tween(owner, apply_with_claim, seconds, curve);
    return claim->tween_;
}

void TweenSystem::controller(Scene& scene) {
    detail::SceneParts::of(scene).routines.run(detail::Lane::tweens);
}

} // namespace septet
