#include "effects.hpp"

#include "dash.hpp"

#include <septet/platformer.hpp>

namespace hopper {
namespace {

using namespace septet;

constexpr float trail_seconds = 0.22F;

} // namespace

void EffectsSystem::init(Scene& scene) {
    feedback::cue_on(scene, &Dashed::entity, "dash");
    scene.on<pixel::FrameEvent>(
        [&scene](const pixel::FrameEvent& event) { feedback::play_cue(scene, event.name, event.entity); });
}

void EffectsSystem::animate(Scene& scene) {
    if (scene.frame() % 3 != 0) return;
    scene.each<const Dash, const platformer::Maneuver, const pixel::Sprite>(
        [&](const Entity& frog, const Dash&, const platformer::Maneuver&, const pixel::Sprite& sprite) {
            Entity& ghost = scene.spawn(frog.position);
            auto& picture = ghost.add(sprite);
            picture.opacity = 0.7F;
            picture.depth -= 1;
            ghost.add<pixel::Flash>({.seconds = trail_seconds});
            ghost.add<Lifetime>({trail_seconds});
            tween(ghost, &pixel::Sprite::opacity, 0.0F, trail_seconds);
        });
}

} // namespace hopper
