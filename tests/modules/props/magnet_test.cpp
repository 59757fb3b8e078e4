#include "cellar.hpp"

namespace septet::props {

TEST_CASE_METHOD(Cellar, "a magnet draws the pickups in its radius that no wall hides, and they follow it") {
    scene.singleton<TileGrid>().set({-1, 0}, {.solid = true});
    Entity& collector = hero({4, 12});
    collector.add<Magnet>();
    for (const float x : {30.0F, 34.0F, -22.0F}) scene.spawn({x, 12, 0}).add<Pickup>({.item = "coin"});
    step(scene, 2);
    CHECK(scene.count<Attracted>() == 1);
    CHECK(held("coin") == 0);
    collector.teleport({4, 140, 0});
    step(scene, 90);
    CHECK(held("coin") == 1);
    CHECK(scene.count<Pickup>() == 2);

    scene.spawn().add<Magnet>();
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("its Magnet has no Collector"));
}

TEST_CASE_METHOD(Cellar, "among any number of magnets a pickup flies to the nearest, also if another has drawn it") {
    const int others = GENERATE(0, 20);
    for (int i = 0; i < others; ++i) hero({1000 + 200 * i, 12}).add<Magnet>();
    hero({0, 12}).add<Magnet>({.radius = 120});
    hero({140, 12}).add<Magnet>({.radius = 5});
    Entity& coin = scene.spawn({100, 12, 0});
    coin.add<Pickup>({.item = "coin"});
    scene.spawn({200, 12, 0}).add<Pickup>({.item = "coin"});
    step(scene, 10);
    CHECK(scene.count<Attracted>() == 1);
    CHECK(coin.position.x > 104);
}

} // namespace septet::props
