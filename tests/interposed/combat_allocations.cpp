#include "counting_new.hpp"

#include <septet/combat.hpp>
#include <septet/props.hpp>
#include <support/test.hpp>

namespace septet::combat {

TEST_CASE("a steady stream of shots that chain, split and bounce, and of loot for a magnet, allocates nothing") {
    Scene scene;
    scene.add_bundle<CombatBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.prefabs().add("bolt", [](Entity& bolt) {
        bolt.add<Projectile>({.speed = 300, .pierce = 9});
        bolt.add<Hitbox>({.area = {{-2, -2}, {4, 4}}});
        bolt.add<Chain>();
        bolt.add<Split>();
        bolt.add<Bounce>();
    });
    scene.prefabs().add("gem", [](Entity& gem) { gem.add<props::Pickup>(); });
    for (int i = 0; i < 400; ++i) scene.spawn({i % 20 * 12 + 20, i / 20 * 12 - 120, 0}).add<Hurtbox>();
    Entity& gunner = scene.spawn();
    gunner.add<Intent>({.aim = {1, 0}, .attack = {.held = true}});
    gunner.add<Shooter>({.prefab = "bolt", .interval = 0.1F, .count = 3});
    gunner.add<props::Collector>();
    gunner.add<props::Magnet>({.radius = 100});
    int taken = 0;
    scene.on<Arced>([&](const Arced& arc) { scene.spawn_prefab("gem", arc.to); });
    scene.on<props::PickedUp>([&](const auto&) { ++taken; });
    test::step(scene, 200);
    const std::size_t warmed_up = test::allocations();
    taken = 0;
    test::step(scene, 60);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
    CHECK(taken == 60);
}

} // namespace septet::combat
