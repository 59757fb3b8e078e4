#include <support/terrain.hpp>
#include <support/test.hpp>

#include <septet/combat.hpp>

namespace septet::combat {
namespace {

struct Range {
    Range() {
        scene.add_bundle<CombatBundle>();
        scene.singleton<TileGrid>() = test::grid_of({"....#.", "....#.", "....#.", "....#."});
        scene.prefabs().add("bolt", [](Entity& bolt) { bolt.add<Projectile>({.speed = 0}); });
        gunner.add<Intent>().attack.held = true;
    }
    const Entity& fire(Shooter shooter) {
        shooter.prefab = "bolt";
        gunner.add(std::move(shooter));
        test::step(scene, 2);
        return *scene.first<Projectile>();
    }

    Scene scene;
    Entity& gunner = scene.spawn({20, 50, 0});
};

TEST_CASE_METHOD(Range, "a shot starts at the muzzle and flies at the pointer, wherever the camera is") {
    scene.singleton<Camera2D>().scroll = {-100, -50};
    scene.input().feed(device::MouseMoved{{150, 50}}); // the world's (50, 0), which is (30, -40) from the pivot
    const Entity& shot = fire({.pivot = {0, -10}, .muzzle = 10, .aims_at_pointer = true});
    CHECK(glm::distance(shot.position, {26, 32, 0}) < 1e-3F);
    CHECK(glm::distance(shot.get<Projectile>().direction, {0.6F, -0.8F}) < 1e-4F);
}

TEST_CASE_METHOD(Range, "in split screen a shot flies at the pointer as the nearest player's pane has it") {
    scene.singleton<SplitScreen>().enabled = true;
    scene.spawn({-900, 0, 0}).add<Player>();
    scene.spawn(gunner.position).add<Player>({1});
    scene.input().feed(device::MouseMoved{{161 + 20, 10}}); // the second pane starts at 161
    const Entity& shot = fire({.muzzle = 10, .aims_at_pointer = true});
    CHECK(glm::distance(shot.get<Projectile>().direction, {0, -1}) < 1e-4F);
}

TEST_CASE_METHOD(Range, "a stick comes before the pointer, and a long barrel does not reach through a wall") {
    gunner.get<Intent>().aim = {1, 0};
    gunner.add<Shooter>({.prefab = "bolt", .muzzle = 70, .aims_at_pointer = true});
    std::optional<float> start;
    scene.on<Shot>([&](const Shot& shot) { start = scene.find(shot.shot)->position.x; });
    scene.step();
    CHECK(start.value() == Approx(64));
}

} // namespace
} // namespace septet::combat
