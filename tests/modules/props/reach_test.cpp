#include "cellar.hpp"

namespace septet::props {

TEST_CASE("a thing cannot be used or picked up through a wall, unless it is made to be") {
    Cellar cellar;
    if (GENERATE(false, true)) {
        for (int row = -2; row < 3; ++row)
            cellar.scene.singleton<TileGrid>().set({0, row}, {.boxes = {{{14, 0}, {2, 16}}}});
    } else {
        Entity& wall = cellar.scene.spawn({15, 48, 0});
        wall.add<motion::Collider>({.size = {2, 80}});
        wall.add<motion::Solid>();
    }
    Entity& hero = cellar.hero({10, 12});
    Entity& chest = cellar.thing(1);
    cellar.scene.spawn({19, -2, 0}).add<Pickup>({.item = "coin", .area = {{-5, -6}, {10, 12}}});
    chest.add<Chest>({.item = "key"});
    cellar.interact(hero);
    CHECK_FALSE(hero.get<User>().target);
    CHECK(cellar.held("key") == 0);

    chest.get<Usable>().through_walls = true;
    cellar.interact(hero);
    CHECK(cellar.held("key") == 1);
    CHECK(cellar.held("coin") == 0);
}

TEST_CASE("a switch that is set into a wall can be used") {
    Cellar cellar;
    for (int row = -2; row < 3; ++row) cellar.scene.singleton<TileGrid>().set({1, row}, {.solid = true});
    Entity& hero = cellar.hero({12, 12});
    Entity& lever = cellar.scene.spawn({24, 12, 0});
    lever.add<Usable>({.area = {{-4, -8}, {8, 8}}});
    lever.add<Switch>({.flag = "lit"});
    cellar.interact(hero);
    CHECK(cellar.flags().is_set("lit"));
}

TEST_CASE("a body that passes within a step takes a pickup and presses a plate") {
    Cellar cellar;
    cellar.scene.remove_system("Legs");
    const auto& switched = cellar.record<Switched>();
    cellar.hero().get<motion::Body>().velocity.x = 9000;
    cellar.scene.spawn({50, 12, 0}).add<Pickup>({"coin"});
    Entity& plate = cellar.scene.spawn({90, 16, 0});
    plate.add<Plate>();
    plate.add<Switch>();
    step(cellar.scene, 2);
    CHECK(cellar.held("coin") == 1);
    REQUIRE(switched.size() == 2);
    CHECK((switched[0].on && !switched[1].on));
}

TEST_CASE("among many, each hero finds only the plate, the pickup and the lever that are its own") {
    Cellar cellar;
    std::vector<std::pair<Entity*, Entity*>> pairs;
    for (int i = 0; i < 60; ++i) {
        Entity& plate = cellar.scene.spawn({i * 64 + 8, 16, 0});
        plate.add<Plate>();
        plate.add<Switch>({.flag = "plate" + std::to_string(i)});
        cellar.scene.spawn({i * 64 + 8, 12, 0}).add<Pickup>({"key"});
        Entity& lever = cellar.thing(i * 4 + 1);
        if (i % 2 == 0) pairs.emplace_back(&cellar.hero({i * 64 + 8, 12}), &lever);
    }
    step(cellar.scene, 1);
    CHECK(cellar.held("key") == 30);
    for (int i = 0; i < 60; ++i) REQUIRE(cellar.flags().is_set("plate" + std::to_string(i)) == (i % 2 == 0));
    for (const auto& [hero, lever] : pairs) REQUIRE(hero->get<User>().target == lever->id());
}

} // namespace septet::props
