#include "effects.hpp"

#include "dash.hpp"
#include "palette.hpp"

#include <septet/engine.hpp>
#include <septet/pixel.hpp>
#include <septet/platformer.hpp>

namespace hopper {
namespace {

using namespace septet;

constexpr float trail_seconds = 0.22F;

template <class Event> void play_on(Scene& scene, const std::string& name) {
    scene.on<Event>([&scene, heard = sound(scene, name)](const Event&) { scene.audio().play({.sound = heard}); });
}

template <class Event> void puff_on(Scene& scene) {
    scene.on<Event>([&scene, puff = scene.assets().load<pixel::Sheet>("sprites/puff.json")](const Event& event) {
        if (const Entity* entity = scene.find(event.entity)) {
            pixel::play_effect(scene, entity->position, {.sheet = puff, .layer = layers::effects});
        }
    });
}

} // namespace

Asset<Sound> sound(Scene& scene, const std::string& name) {
    return scene.assets().load<Sound>("sounds/" + name + ".wav");
}

void EffectsSystem::init(Scene& scene) {
    play_on<platformer::Jumped>(scene, "jump");
    play_on<platformer::Landed>(scene, "land");
    play_on<platformer::Stomped>(scene, "stomp");
    play_on<platformer::Killed>(scene, "hurt");
    play_on<platformer::Collected>(scene, "coin");
    play_on<platformer::CheckpointReached>(scene, "checkpoint");
    play_on<platformer::GoalReached>(scene, "win");
    play_on<Dashed>(scene, "dash");
    puff_on<platformer::Stomped>(scene);
    puff_on<platformer::Respawned>(scene);

    scene.on<pixel::FrameEvent>([&scene](const pixel::FrameEvent& event) {
        if (event.name != "step") return;
        pixel::burst(scene, scene.find(event.entity)->position, 2,
                     {.color = palette::cream, .end_scale = 0, .seconds = 0.35F, .speed = 18, .spread = 2});
    });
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
