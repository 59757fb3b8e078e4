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

} // namespace septet::props
