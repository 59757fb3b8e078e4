#include "battlefield.hpp"

namespace septet::combat {

TEST_CASE_METHOD(Battlefield, "a piercing shot comes off a wall, turns, and hits the same target again") {
    wall(4, -2, 2);
    Entity& archer = fighter({0, 0}, teams::players);
    Entity& target = fighter({30, 0});
    target.add<Defense>({.knockback = 0});
    scene.prefabs().extend("bolt", [](Entity& bolt) {
        bolt.get<Hitbox>().area = {{-1, -1}, {2, 2}};
        bolt.add<Orientation>();
        bolt.add<Bounce>();
    });
    Entity& bolt = *shoot(archer, "bolt", {1, 0}, {0, -6, 0});
    bolt.get<Projectile>().pierce = 5;
    step(scene, 14);
    CHECK(health_of(target) == 8);
    CHECK(bolt.get<Projectile>().direction == glm::vec2(-1, 0));
    CHECK(std::abs(angle_of(bolt)) == Approx(3.1416).margin(0.001));
    CHECK(bolt.get<Bounce>().times == 0);
}

TEST_CASE_METHOD(Battlefield, "a shot glances to the nearest other target and back, until its bounces are used up") {
    Entity& archer = fighter({0, 0}, teams::players);
    const std::array targets{&fighter({40, 0}), &fighter({40, 60}), &fighter({40, -80})};
    Entity& bolt = *shoot(archer, "bolt", {1, 0}, archer.position);
    bolt.get<Hitbox>().knockback = 0;
    bolt.add<Bounce>({.times = 2});
    step(scene, 40);
    CHECK(health_of(*targets[0]) == 8);
    CHECK(health_of(*targets[1]) == 9);
    CHECK(health_of(*targets[2]) == 10);
    CHECK(scene.count<Projectile>() == 0);
}

TEST_CASE_METHOD(Battlefield, "a chain leaps far from its hit, and spares allies and what a wall hides") {
    wall(1, 1, 1);
    Entity& archer = fighter({0, 0}, teams::players);
    const std::array targets{&fighter({24, 0}), &fighter({70, 0}), &fighter({116, 0}), &fighter({162, 0})};
    const Entity& last = fighter({208, 0});
    const Entity& hidden = fighter({24, 44});
    const Entity& ally = fighter({45, -20}, teams::players);
    const auto& arcs = record<Arced>();
    const auto cause = GENERATE("bolt", "blast");
    shoot(archer, cause, {1, 0}, archer.position)->add<Chain>({.leaps = 3, .share = 0.25F});
    step(scene, 10);
    const float damage = 10 - health_of(*targets[0]);
    CHECK(damage > 0);
    for (std::size_t i = 1; i < targets.size(); ++i) CHECK(health_of(*targets[i]) == 10 - damage / 4);
    for (const Entity* spared : {&last, &hidden, &ally}) CHECK(health_of(*spared) == 10);
    REQUIRE(arcs.size() == 3);
    CHECK(arcs[2].from == glm::vec3(116, -6, 0));
    CHECK(arcs[2].to == glm::vec3(162, -6, 0));
}

TEST_CASE_METHOD(Battlefield, "a shot splits once into lesser ones, which spare its target") {
    Entity& archer = fighter({0, 0}, teams::players);
    const std::array targets{&fighter({30, 0}), &fighter({58, 29}), &fighter({58, -29})};
    Entity& bolt = GENERATE(true, false) ? *shoot(archer, "bolt", {1, 0}, {}) : scene.spawn();
    bolt.set<Projectile>({.speed = 300, .direction = {1, 0}});
    bolt.set<Hitbox>({.area = {{-1, -7}, {2, 2}}, .damage = 4, .owner = archer.id()});
    bolt.add<Split>();
    const auto& splinters = record<Splintered>();
    const auto& damaged = record<Damaged>();
    step(scene, 40);
    CHECK(splinters.size() == 2);
    CHECK(health_of(*targets[0]) == 6);
    CHECK(health_of(*targets[1]) == 8);
    CHECK(health_of(*targets[2]) == 8);
    CHECK(damaged.back().damage.source == archer.id());
    CHECK(glm::length(damaged.back().damage.knockback) == Approx(80));
    CHECK(scene.count<Projectile>() == 0);
}

TEST_CASE_METHOD(Battlefield, "a blade hits on each pass, not through a wall, and goes with its center") {
    for (int row = -3; row < 3; ++row) scene.singleton<TileGrid>().set({-1, row}, {.boxes = {{{0, 0}, {2, 16}}}});
    Entity& hero = fighter({0, 0}, teams::players);
    const Entity& open = fighter({0, 34});
    const Entity& hidden = fighter({-32, 0});
    Entity& blade = scene.spawn({32, -4, 0});
    blade.add<Hitbox>({.area = {{-2, -2}, {4, 4}}, .knockback = 0, .owner = hero.id(), .repeat = 0.5F});
    blade.add<Orbit>({.speed = 6.2832F});
    step(scene, 180);
    CHECK(health_of(open) == 7);
    CHECK(health_of(hidden) == 10);
    CHECK(glm::distance(blade.position, {32, -4, 0}) < 0.1F);
    hero.terminate();
    step(scene, 2);
    CHECK(scene.count<Orbit>() == 0);

    scene.spawn().add<Orbit>();
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("its Orbit has nothing to circle"));
}

TEST_CASE_METHOD(Battlefield, "a hitbox among a horde of all sizes hits just what it overlaps, however many") {
    Random random(7);
    const Rect blade{{-150, -100}, {300, 200}};
    std::size_t expected = 0;
    for (int i = 0; i < 3000; ++i) {
        Entity& entity = scene.spawn({random.point_in({{-400, -400}, {800, 800}}), 0});
        const Rect area = Rect::centered({}, glm::vec2(i % 50 == 0 ? 300 : random.real(1, 30)));
        entity.add<Hurtbox>({area});
        const int team = entity.add<Team>({i % 11}).id;
        expected += team != 3 && overlaps(area.moved(entity.position), blade) ? 1U : 0U;
    }
    Entity& sword = scene.spawn();
    sword.add<Hitbox>({.area = blade, .knockback = 0});
    sword.add<Team>({3});
    scene.spawn({9000, 9000, 0}).add<Hitbox>();
    const auto& hits = record<Struck>();
    step(scene, 3);
    CHECK(hits.size() == expected);
    CHECK(expected > 200);
}

} // namespace septet::combat
