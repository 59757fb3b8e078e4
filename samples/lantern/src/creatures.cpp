#include "lantern.hpp"

#include <septet/topdown.hpp>

namespace lantern {
using namespace septet;
namespace {

/// Fades in and out for ever. While its sprite is disabled, so is each of its `Parts`.
template <class... Parts> Routine haunt(Entity& ghost, float seconds_seen, float seconds_hidden) {
    co_await delay(ghost.scene().random().real(0, 1));
    while (true) {
        co_await delay(seconds_seen);
        co_await tween(ghost, &pixel::Sprite::opacity, 0.0F, 0.6F);
        (ghost.disable<pixel::Sprite>(), ..., ghost.disable<Parts>());
        co_await delay(seconds_hidden);
        ghost.enable<pixel::Sprite>();
        co_await tween(ghost, &pixel::Sprite::opacity, 1.0F, 0.6F);
        (ghost.enable<Parts>(), ...);
    }
}

/// Rests, and then darts at where its prey was.
Routine flit(Entity& bat) {
    Scene& scene = bat.scene();
    const glm::vec3 roost = bat.position;
    while (true) {
        bat.get<Intent>().move = {};
        co_await delay(scene.random().real(0.5F, 1.2F));
        const Entity* prey = scene.first<Player>();
        const bool hunts = prey != nullptr && glm::distance(prey->position, roost) < 100;
        const glm::vec2 way = direction_of(glm::vec2((hunts ? prey->position : roost) - bat.position));
        bat.get<Intent>().move = direction_of(way + scene.random().direction() * 0.5F);
        co_await delay(0.6F);
    }
}

} // namespace

void add_creatures(Scene& scene) {
    Prefabs& prefabs = scene.prefabs();
    prefabs.add("slime", "enemy", [](Entity&) {},
                {{"ai", "chase"}, {"health", 2}, {"speed", 26}, {"drops", "heart:0.25 coin:0.6"}});
    prefabs.add("bat", "enemy", [](Entity& bat) { bat.start([&bat] { return flit(bat); }, "enemies"); },
                {{"ai", "still"}, {"flies", true}, {"health", 1}, {"speed", 70}, {"drops", "heart:0.3"}});
    prefabs.add(
        "ghost", "enemy",
        [](Entity& ghost) {
            ghost.start([&ghost] { return haunt<combat::Hitbox, combat::Hurtbox>(ghost, 2, 1.2F); }, "enemies");
        },
        {{"ai", "chase"}, {"flies", true}, {"health", 3}, {"speed", 30}, {"sight", 140}, {"drops", "heart:0.4"}});
    // The village's own ghost, who only talks.
    prefabs.add("sorrel", "npc", [](Entity& ghost) {
        ghost.remove<motion::Solid>();
        ghost.start([&ghost] { return haunt<props::Usable>(ghost, 1.6F, 0.8F); }, "enemies");
    });
}

} // namespace lantern
