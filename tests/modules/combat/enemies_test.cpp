#include "battlefield.hpp"

namespace septet::combat {

TEST_CASE_METHOD(Battlefield, "a projectile at any speed hits the first target, and as many more as it pierces") {
    Entity& archer = fighter({0, 0}, teams::players);
    const std::array targets{&fighter({60, 0}), &fighter({30, 0}), &fighter({90, 0})};
    const int pierce = GENERATE(0, 1);
    const auto& damaged = record<Damaged>();
    auto& bolt = shoot(archer, "bolt", {5, 0}, archer.position)->get<Projectile>();
    bolt.speed = GENERATE(100.0F, 60000.0F);
    bolt.pierce = pierce;
    step(scene, 120);
    CHECK(health_of(*targets[1]) == 9);
    CHECK(health_of(*targets[0]) == static_cast<float>(10 - pierce));
    CHECK(health_of(*targets[2]) == 10);
    CHECK(damaged.at(0).damage.source == archer.id());
    CHECK(scene.count<Projectile>() == 0);
}

TEST_CASE_METHOD(Battlefield, "a projectile ends at a wall, where its explosion spares its own team") {
    wall(3, -2, 2);
    Entity& archer = fighter({0, 0}, teams::players);
    const Entity& ally = fighter({40, 20}, teams::players);
    const Entity& near = fighter({40, 20});
    const Entity& far = fighter({100, 0});
    const auto& exploded = record<Exploded>();
    shoot(archer, "bolt", {1, 0}, archer.position)->get<Projectile>().leaves = "blast";
    step(scene, 60);
    REQUIRE(exploded.size() == 1);
    CHECK(exploded[0].position.x == Approx(48));
    CHECK(health_of(near) == 8);
    CHECK(health_of(ally) == 10);
    CHECK(health_of(far) == 10);
}

TEST_CASE_METHOD(Battlefield, "a shooter fires fans at its interval while it holds attack") {
    Entity& turret = fighter({0, 0});
    turret.add<Shooter>({.prefab = "bolt", .interval = 1, .count = 3});
    const auto& shots = record<Shot>();
    step(scene, 10);
    CHECK(shots.empty());
    turret.get<Intent>() = {.aim = {1, 0}, .attack = {.held = true}};
    scene.step();
    REQUIRE(shots.size() == 3);
    CHECK(scene.find<Projectile>(shots[1].shot)->direction == glm::vec2(1, 0));
    CHECK(scene.find<Projectile>(shots[0].shot)->direction.y < 0);
    step(scene, 119);
    CHECK(shots.size() == 6);
}

TEST_CASE_METHOD(Battlefield, "a spawner keeps to its limits, and tells when it is cleared") {
    scene.spawn().add<Spawner>({.prefab = "loot", .interval = 0.1F, .max_alive = 2, .left = 3});
    const auto& cleared = record<SpawnerCleared>();
    const auto clear = [&] { scene.each<Scale>([](Entity& entity, Scale&) { entity.terminate(); }); };
    step(scene, 60);
    CHECK(scene.count<Scale>() == 2);
    clear();
    step(scene, 60);
    CHECK(scene.count<Scale>() == 1);
    CHECK(cleared.empty());
    clear();
    step(scene, 60);
    CHECK(scene.count<Scale>() == 0);
    CHECK(cleared.size() == 1);
}

TEST_CASE_METHOD(Battlefield, "a wanderer moves about and stays near home") {
    Entity& cat = fighter({0, 0});
    cat.add<Wander>({.radius = 30});
    float furthest = 0;
    for (int i = 0; i < 3000; ++i) {
        scene.step();
        furthest = std::max(furthest, glm::length(cat.position));
    }
    CHECK(furthest > 20);
    CHECK(furthest < 33);
}

TEST_CASE_METHOD(Battlefield, "a patrol walks to its last point and back") {
    Entity& guard = fighter({0, 0});
    guard.add<Patrol>({.points = {{0, 0}, {30, 0}, {30, 30}}, .loop = false});
    step(scene, 62);
    CHECK(glm::distance(glm::vec2(guard.position), {30, 30}) < 3);
    step(scene, 29);
    CHECK(glm::distance(glm::vec2(guard.position), {30, 0}) < 3);
}

TEST_CASE_METHOD(Battlefield, "aggro takes the nearest foe in sight, and gives up on the distant and the dying") {
    wall(-2, -3, 3);
    Entity& wolf = fighter({0, 0});
    wolf.add<Aggro>();
    const auto& chase = wolf.add<Chase>({.pace = 0, .attack_range = 55});
    fighter({5, 0});
    fighter({-40, 0}, teams::players);
    Entity& first = fighter({50, 0}, teams::players);
    Entity& second = fighter({0, 60}, teams::players);
    first.add<Mortal>({.then = AfterDeath::remain});
    step(scene, 2);
    CHECK(chase.target == first.id());
    CHECK(wolf.get<Intent>().attack.held);
    first.get<Health>().current = 0;
    step(scene, 2);
    CHECK(chase.target == second.id());
    CHECK_FALSE(wolf.get<Intent>().attack.held);
    second.teleport({0, 200, 0});
    step(scene, 2);
    CHECK(chase.target == EntityId{});
}

TEST_CASE_METHOD(Battlefield, "a chaser finds its way round a wall") {
    wall(2, -2, 2);
    Entity& wolf = fighter({8, 12});
    const Entity& prey = fighter({72, 12}, teams::players);
    wolf.add<Chase>({.target = prey.id(), .keep_away = 10});
    step(scene, 240);
    CHECK(glm::distance(wolf.position, prey.position) == Approx(9.5).margin(1));
}

TEST_CASE_METHOD(Battlefield, "in side view the AI goes by x at full pace, jumps walls and takes ladders") {
    scene.singleton<motion::MotionSettings>().view = motion::View::side;
    auto& grid = scene.singleton<TileGrid>();
    for (int column = -10; column < 20; ++column) wall(column, 0, 0);
    scene.remove_system("Legs");
    scene.add_system("Run", Pass::controller, [](Scene& world) {
        world.each<const Intent, motion::Body>([](Entity&, const Intent& intent, motion::Body& body) {
            body.velocity.x = intent.move.x * 60;
            if (intent.jump.pressed) body.velocity.y = -220;
            if (intent.jump.released) body.velocity.y = std::max(body.velocity.y, 0.0F);
        });
    });
    Entity& wolf = fighter({8, 0});
    const auto& intent = wolf.get<Intent>();
    SECTION("a wall, and then a ledge") {
        wall(2, -1, -1);
        grid.set({8, -1}, {.one_way = true});
        wolf.add<Chase>({.target = fighter({136, -16}).id()});
        scene.step();
        CHECK(intent.move == glm::vec2(1, 0));
        step(scene, 200);
        CHECK(glm::distance(wolf.position, {136, -16, 0}) <= 1);
        CHECK_FALSE(intent.jump.held);
    }
    SECTION("a ladder") {
        grid.set({0, -1}, {.ladder = true});
        wolf.add<Chase>({.target = scene.spawn({8, -64, 0}).id()});
        step(scene, 3);
        CHECK(intent.move == glm::vec2(0, -1));
    }
    SECTION("a point in the air") {
        const auto& patrol = wolf.add<Patrol>({.points = {{38, -90}, {-99, 0}}});
        step(scene, 35);
        CHECK(patrol.next == 1);
        CHECK(intent.move == glm::vec2(-1, 0));
    }
    SECTION("a stroll") {
        wolf.add<Wander>();
        scene.step();
        CHECK(glm::abs(intent.move) == glm::vec2(0.6F, 0));
    }
}

} // namespace septet::combat
