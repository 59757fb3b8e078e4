#include "house.hpp"

namespace septet::navigation {

TEST_CASE_METHOD(House, "a guard chases up the stairs, and does not strike through the ceiling") {
    upper_storey();
    const Entity& hero = walker({-4, 3, -3});
    const Entity& guard = chaser({-4, 0, -3}, hero, {.keep_away = GENERATE(0.0F, 3.5F), .attack_range = 4});
    step(5);
    CHECK_FALSE(guard.get<Intent>().attack.held);
    step(480);
    CHECK(guard.position.y == Approx(3).margin(0.05));
    const float keep_away = std::max(guard.get<combat::Chase>().keep_away, 0.6F);
    CHECK(glm::distance(guard.position, hero.position) == Approx(keep_away).margin(0.4));
    CHECK(guard.get<Intent>().attack.held);
}

TEST_CASE_METHOD(House, "a guard follows a target that runs round a wall, and one that is teleported") {
    wall_with_doorway(5);
    Entity& hero = walker({-3, 0, 5});
    hero.get<Intent>().move = {1, 0};
    const Entity& guard = chaser({-4, 0, -2}, hero);
    step(70);
    hero.get<Intent>().move = {0, -1};
    step(100);
    hero.get<Intent>().move = {};
    step(10);
    CHECK(comes_to(guard, hero.position, 0.8F, 120));
    hero.teleport({-3, 0, -6});
    CHECK(comes_to(guard, hero.position, 0.8F, 400));
}

TEST_CASE_METHOD(House, "a guard waits at a closed door, and comes through when it opens") {
    wall_with_doorway(5);
    Entity& gate = door(5);
    const Entity& hero = walker({4, 0, 5});
    const Entity& guard = chaser({-4, 0, 0}, hero);
    step(180);
    CHECK(guard.position.x == Approx(-0.6).margin(0.35));
    CHECK(glm::length(guard.get<bullet::Character>().velocity) < 0.2F);
    gate.disable<bullet::Collider>();
    CHECK(comes_to(guard, hero.position, 0.8F, 180));
}

TEST_CASE_METHOD(House, "a chase goes on when the level is replaced") {
    const Entity& hero = walker({6, 0, 0});
    const Entity& guard = chaser({-6, 0, 0}, hero);
    step(20);
    floor.terminate();
    solid({0, -0.5F, 0}, {18, 1, 18});
    wall_with_doorway(-6);
    CHECK(comes_to(guard, hero.position, 0.8F, 300));
}

TEST_CASE_METHOD(House, "a chase goes straight where there is no mesh, or when it is told to") {
    wall_with_doorway(5);
    const Entity& hero = scene.spawn({4, 0, 0});
    Entity& guard = chaser({-4, 0, 0}, hero);
    SECTION("no mesh") {
        scene.singleton<NavigationSettings>().blocked_by = bullet::layer::none;
    }
    SECTION("no system") {
        step();
        scene.remove_system<NavigationSystem>();
    }
    SECTION("told to") {
        guard.get<combat::Chase>().finds_path = false;
    }
    step(90);
    CHECK(guard.position == about({-0.4F, 0, 0}, 0.1F));
}

TEST_CASE_METHOD(House, "a patrol visits points on two storeys, and skips one behind a closed door") {
    upper_storey();
    for (const glm::vec2 side : {glm::vec2(1, 0), glm::vec2(0, 1)}) // a closed corner
        solid({6.5F - side.x * 1.5F, 1.5F, -6.5F + side.y * 1.5F}, {0.1F + side.y * 3, 3, 0.1F + side.x * 3})
            .add<Obstacle>();
    Entity& guard = walker({2, 0, 0});
    guard.add<combat::Patrol>({.points = {{-4, 0}, {-4, 0}, {7, -7}}, .rest_seconds = 0.2F, .heights = {0, 3, 0}});
    CHECK(comes_to(guard, {-4, 0, 0}, 0.4F, 120));
    CHECK(comes_to(guard, {-4, 3, 0}, 0.4F, 400));
    CHECK(comes_to(guard, {7, 0, -7}, 3, 500));
    CHECK(comes_to(guard, {-4, 0, 0}, 0.4F, 300));
}

TEST_CASE_METHOD(House, "a patrol gets past one who stands on its point, and one who comes the other way") {
    walker({4, 0, 0}).add<combat::Chase>();
    Entity& guard = walker({-4, 0, 0});
    Entity& other = walker({2, 0, 0});
    guard.add<combat::Patrol>({.points = {{4, 0}, {-4, 4}}});
    other.add<combat::Patrol>({.points = {{-6, 0}}});
    CHECK(comes_to(guard, {4, 0, 0}, 1.6F, 150));
    CHECK(comes_to(guard, {-4, 0, 4}, 0.4F, 200));
    CHECK(other.position == about({-6, 0, 0}, 0.5F));
}

TEST_CASE_METHOD(House, "a wanderer stays on its ledge, and finds its way back up to it") {
    upper_storey();
    Entity& cat = walker({-1, 3, 0});
    cat.add<combat::Wander>({.rest_seconds = 0.1F, .pace = 1});
    float walked = 0;
    float lowest = 3;
    for (int frame = 0; frame < 600; ++frame) {
        step();
        walked += glm::distance(cat.position, cat.previous_position());
        lowest = std::min(lowest, cat.position.y);
    }
    CHECK(walked > 10);
    CHECK(lowest > 2.9F);
    cat.teleport({-1, 0, 0});
    CHECK(comes_to(cat, {-1, 5, 0}, 4.8F, 900));
    CHECK(cat.position.y > 0.2F);
    step(120);
    CHECK(cat.position.y == Approx(3).margin(0.05));
}

TEST_CASE("a crowd keeps apart, gets through a doorway, and does so alike every time") {
    const auto play = [](bool watched) {
        House house;
        house.wall_with_doorway(0);
        const Entity& hero = house.scene.spawn({6, 0, 0});
        std::vector<const Entity*> guards;
        for (int x = -6; x < -2; ++x) {
            for (int z = -1; z < 2; ++z) guards.push_back(&house.chaser({x, 0, z}, hero));
        }
        NullRenderer renderer;
        for (int frame = 0; frame < 480; ++frame) {
            house.step();
            if (!watched || frame % 20 != 0) continue;
            house.scene.render(renderer, {.debug_draw = true});
            CHECK((house.connects({-4, 0, 0}, {4, 0, 0}) && renderer.stats().draw_calls > 0));
        }
        std::vector<glm::vec3> ends;
        ends.reserve(guards.size());
        for (const Entity* guard : guards) ends.push_back(guard->position);
        return ends;
    };
    const std::vector<glm::vec3> ends = play(false);
    for (const glm::vec3 end : ends) CHECK(end == about({6, 0, 0}, 3));
    CHECK(play(true) == ends);
}

TEST_CASE_METHOD(House, "many agents that nothing else would part keep their distance") {
    const Entity& hero = scene.spawn({6, 0, 6});
    for (int x = -7; x < 0; ++x) {
        for (int z = -7; z < -1; ++z)
            chaser({x, 0, z}, hero).get<bullet::Character>().blocked_by = bullet::layer::walls;
    }
    step(100);
    float nearest = 9;
    for (auto [one, chase] : scene.query<const combat::Chase>()) {
        CHECK(one.position.x + one.position.z > -10);
        for (auto [other, its] : scene.query<const combat::Chase>()) {
            if (&one != &other) nearest = std::min(nearest, glm::distance(one.position, other.position));
        }
    }
    CHECK(nearest > 0.5F);
}

} // namespace septet::navigation
