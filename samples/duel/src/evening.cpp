#include "clay.hpp"
#include "field.hpp"
#include "sparks.hpp"

#include <septet/polygon.hpp>

namespace duel {
using namespace septet;

void add_evening(Scene& scene) {
    scene.singleton<polygon::Sun>() = {
        .direction = {0.62F, -0.62F, -0.42F}, .color = Color::rgb(0xffdcae), .intensity = 1.15F};
    scene.singleton<polygon::Ambient>() = {
        .above = Color::rgb(0xaab4ff), .below = Color::rgb(0xd8909c), .intensity = 0.45F};
    scene.singleton<polygon::Shadows>() = {.distance = 42};
    scene.singleton<polygon::Sky>() = {
        .top = Color::rgb(0x3a3a86), .horizon = Color::rgb(0xf0a488), .bottom = Color::rgb(0x3c3478)};
    scene.singleton<polygon::Fog>() = {.start = 28, .end = 55, .color = Color::rgb(0x8a66a0)};
    scene.singleton<polygon::Picture3D>().effects = {{EffectKind::anti_aliasing}, {EffectKind::vignette, 0.7F}};

    Clay dice;
    for (int i = 0; i < 14; ++i) {
        const glm::vec3 at = glm::vec3(-4, -9, -7) + dice.scatter(19);
        const float size = dice.roll(7, 13);
        scene.spawn(at).add<polygon::Billboard>({.size = {size, size * 0.3F}, .color = Color::rgb(0xffc4b4, 60)});
    }
    const polygon::ParticleStyle3D motes{.color = Color::rgb(0xffe08a),
                                         .size = 0.12F,
                                         .seconds = 5,
                                         .speed = 0.25F,
                                         .direction = {2, 1, 0},
                                         .spread = 1,
                                         .area = {12, 1.6F, 10}};
    scene.spawn({0, 1, 0}).add<polygon::Emitter3D>({sparks(motes), 4});
}

} // namespace duel
