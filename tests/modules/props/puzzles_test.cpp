#include "cellar.hpp"

namespace septet::props {

TEST_CASE_METHOD(Cellar, "a condition needs all of its flags") {
    flags().set("a");
    flags().set("b");
    CHECK(holds(flags(), ""));
    CHECK(holds(flags(), " a, b  !c "));
    CHECK_FALSE(holds(flags(), "a c"));
    CHECK_FALSE(holds(flags(), "!a"));
}

TEST_CASE_METHOD(Cellar, "walking into a locked door opens it only with a key, and takes one") {
    Entity& who = hero();
    thing(1).add<Door>({.key = "key"});
    const auto& locked = record<Locked>();
    who.get<Intent>().move = {1, 0};
    step(scene, 120);
    CHECK(who.position.x == 12);
    CHECK(locked.size() == 1);

    give(scene, "key", 2);
    who.get<Intent>().move = {};
    scene.step();
    who.get<Intent>().move = {1, 0};
    step(scene, 60);
    CHECK(who.position.x > 40);
    CHECK(held("key") == 1);
}

TEST_CASE_METHOD(Cellar, "a flag door follows its flag, but does not close on someone") {
    Entity& who = hero();
    const auto& door = thing(1).add<Door>({.flag = "raised"});
    const auto& moved = record<DoorMoved>();
    interact(who);
    CHECK(door.open == false);
    flags().set("raised");
    who.get<Intent>().move = {1, 0};
    step(scene, 16);
    flags().clear("raised");
    scene.step();
    CHECK(door.open == true);
    step(scene, 20);
    CHECK(door.open == false);
    CHECK(moved.size() == 2);
}

TEST_CASE_METHOD(Cellar, "a switch flips its flag, and may latch or run out") {
    Entity& who = hero();
    auto& lever = thing(1).add<Switch>({.flag = "lit"});
    const auto& twin = thing(5).add<Switch>({.flag = "lit"});
    interact(who);
    CHECK((flags().is_set("lit") && twin.on));
    interact(who);
    CHECK_FALSE((flags().is_set("lit") || twin.on));

    lever.seconds = 1;
    interact(who);
    step(scene, 57);
    CHECK(flags().is_set("lit"));
    step(scene, 3);
    CHECK_FALSE(flags().is_set("lit"));

    lever.latches = true;
    interact(who);
    interact(who);
    step(scene, 90);
    CHECK(flags().is_set("lit"));
}

TEST_CASE_METHOD(Cellar, "plates hold their flags while pressed, and a watcher sees them all") {
    for (const auto& [x, flag] : {std::pair(8, "left"), std::pair(72, "right"), std::pair(136, "right")}) {
        Entity& plate = scene.spawn({x, 16, 0});
        plate.add<Plate>();
        plate.add<Switch>({.flag = flag});
    }
    scene.spawn().add<Watcher>({.when = "left right", .flag = "both"});
    scene.spawn().add<Watcher>({.when = "left right", .flag = "ever", .latches = true});
    const auto& switched = record<Switched>();
    hero();
    step(scene, 5);
    CHECK_FALSE(flags().is_set("both"));
    Entity& second = hero({72, 12});
    step(scene, 5);
    CHECK(flags().is_set("both"));
    CHECK(switched.size() == 2);
    second.terminate();
    step(scene, 2);
    CHECK_FALSE(flags().is_set("both"));
    CHECK(flags().is_set("ever"));
}

TEST_CASE_METHOD(Cellar, "a block moves by whole steps, and stops at walls, pits and other blocks") {
    Entity& block = thing(1);
    block.add<Block>();
    switch (GENERATE(0, 1, 2)) {
    case 0: scene.singleton<TileGrid>().set({4, 0}, {.solid = true}); break;
    case 1: scene.singleton<TileGrid>().set({4, 0}, {.surface = Surface::pit}); break;
    default: thing(4).add<Block>();
    }
    const auto& moved = record<BlockMoved>();
    hero().get<Intent>().move = {1, 0};
    step(scene, 15);
    CHECK(block.position.x == 24);
    step(scene, 240);
    CHECK(block.position == glm::vec3(56, 16, 0));
    CHECK(moved.size() == 2);
}

TEST_CASE_METHOD(Cellar, "a block slides over ice to firm ground") {
    for (int x = 2; x < 6; ++x) scene.singleton<TileGrid>().set({x, 0}, {.surface = Surface::ice});
    Entity& block = thing(1);
    block.add<Block>();
    scene.step();
    scene.emit(Pushed{{}, block.id(), {1, 0}});
    step(scene, 180);
    CHECK(block.position.x == 104);
}

TEST_CASE_METHOD(Cellar, "a pot is lifted, carried and thrown, and breaks once at a wall") {
    scene.singleton<TileGrid>().set({4, 0}, {.solid = true});
    Entity& who = hero();
    Entity& pot = thing(1);
    pot.add<Liftable>();
    pot.add<Breakable>();
    std::vector<float> broken_at;
    scene.on<Broken>([&](const Broken& broken) { broken_at.push_back(scene.find(broken.thing)->position.x); });
    scene.on<Landed>([&](const Landed& landed) { scene.emit(Break{landed.load}); });
    interact(who);
    who.get<Intent>().move = {1, 0};
    step(scene, 20);
    CHECK(who.position.x == Approx(28));
    CHECK(pot.position.x == who.position.x);
    CHECK(pot.position.z == 14);
    interact(who);
    CHECK_FALSE(who.has<Carrying>());
    step(scene, 30);
    REQUIRE(broken_at.size() == 1);
    CHECK(broken_at[0] == Approx(62));
}

TEST_CASE_METHOD(Cellar, "a load whose carrier is gone comes down, and can be lifted again") {
    Entity& who = hero();
    Entity& stone = thing(1);
    stone.add<Liftable>();
    interact(who);
    step(scene, 20);
    who.terminate();
    step(scene, 2);
    CHECK(stone.position.z == 0);
    CHECK((stone.has<Usable>() && stone.has<motion::Collider>()));
}

TEST_CASE_METHOD(Cellar, "a door's misspelt key is an error, whether or not the door takes it") {
    Entity& who = hero();
    thing(1).add<Door>({.key = "kye", .takes_key = GENERATE(true, false)});
    who.get<Intent>().move = {1, 0};
    CHECK_THAT(test::error_of([&] { step(scene, 120); }), test::mentions("did you mean \"key\"?"));
}

} // namespace septet::props
