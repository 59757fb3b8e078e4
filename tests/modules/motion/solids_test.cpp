#include "world.hpp"

namespace septet::motion {

TEST_CASE("an idle rider keeps its place on a moving platform through reversals, in either spawn order") {
    const bool rider_first = GENERATE(false, true);
    const bool one_way = GENERATE(false, true);
    const glm::vec2 to = GENERATE(glm::vec2(190, 100), glm::vec2(100, 10), glm::vec2(37, 163));
    const float speed = GENERATE(33.3F, 900.0F);
    World world(View::side);
    Entity* rider = rider_first ? &world.body({107.5F, 92}) : nullptr;
    Entity& lift = world.lift({100, 100}, to, speed, one_way);
    if (!rider_first) rider = &world.body({107.5F, 92});
    for (int i = 0; i < 500; ++i) {
        world.step();
        CAPTURE(i, to, speed, feet(*rider) - feet(lift));
        REQUIRE(close(feet(*rider) - feet(lift), {7.5F, -8}));
        REQUIRE(rider->get<Body>().ground == lift.id());
    }
}

TEST_CASE("a rising one-way platform picks up a body from the floor, and leaves it there on the way down") {
    World world(View::side, {"    ", "    ", "####"});
    Entity& rider = world.body({32, 32});
    world.lift({32, 60}, {32, 10}, 60, true);
    world.step(50);
    CHECK(rider.position.y == Approx(2));
    world.step(50);
    CHECK(rider.position.y == 32);
}

TEST_CASE("a platform moved by hand carries its rider, and a teleported one does not") {
    World world(View::side);
    Entity& slab = world.solid({0, 8}, {48, 8});
    Entity& rider = world.body({0, 0});
    world.scene.add_system("Slide", Pass::controller, [&](Scene&) { slab.position.x += 1; });
    world.step(30);
    CHECK(close(feet(rider), {30, 0}));
    slab.teleport({500, 8, 0});
    world.step(5);
    CHECK(rider.position.x == Approx(30));
    CHECK_FALSE(rider.get<Body>().grounded);
}

TEST_CASE("a stack of crates rides a lift, with someone on top") {
    World world(View::side);
    Entity& rider = world.body({100, 60});
    Entity& upper = world.crate({102, 76});
    world.crate({100, 92});
    Entity& lift = world.lift({100, 100}, {140, 20}, 70);
    for (int i = 0; i < 300; ++i) {
        world.step();
        REQUIRE(close(feet(upper) - feet(lift), {2, -24}));
        REQUIRE(close(feet(rider) - feet(lift), {0, -40}));
    }
}

TEST_CASE("a wall takes a rider off its platform") {
    World world(View::side, {"     #"});
    Entity& rider = world.body({30, 16});
    world.lift({30, 24}, {300, 24}, 60);
    world.step(60);
    CHECK(box_of(rider).right() == 80);
}

TEST_CASE("a moving solid shoves a body, and crushes it against a wall but never into it") {
    World world(View::top_down, {"       #"});
    std::vector<EntityId> crushers;
    world.scene.on<Crushed>([&](const Crushed& event) { crushers.push_back(event.by); });
    Entity& victim = world.body({70, 13});
    Entity& ram = world.lift({24, 12}, {88, 12}, 60);
    world.step(40);
    CHECK(box_of(victim).left() == Approx(box_of(ram).right()));
    CHECK(crushers.empty());
    for (int i = 0; i < 24; ++i) {
        world.step();
        REQUIRE_FALSE(overlaps(box_of(victim), Rect{{112, 0}, {16, 16}}));
    }
    CHECK(crushers == std::vector{ram.id()});
}

TEST_CASE("a solid that spawns on top of the player never traps them") {
    World world(View::top_down, {"########", "#      #", "########"});
    Entity& player = world.body({22, 29});
    world.step();
    SECTION("one block, against a wall") {
        world.solid({26, 32}, {20, 16});
    }
    SECTION("a row of them") {
        for (const float x : {24.0F, 40.0F, 56.0F}) world.solid({x, 32}, {16, 16});
    }
    SECTION("a tile") {
        world.scene.singleton<TileGrid>().set({1, 1}, {.solid = true});
    }
    world.step();
    CHECK_FALSE(is_blocked(world.scene, box_of(player)));
}

TEST_CASE("a body in a solid that fills the room can still walk, and stays in the room") {
    World world(View::top_down, {"#####", "#   #", "#####"});
    Entity& player = world.body({22, 29});
    world.solid({40, 32}, {48, 16});
    world.drive(player, {60, 0}, 60);
    CHECK(box_of(player).right() == 64);
}

TEST_CASE("a crate is pushed smoothly at its own speed, as far as a wall") {
    const View view = GENERATE(View::top_down, View::side);
    World world(view, {"       #", "########"});
    Entity& pusher = world.body({27, 16}, {.pushes = true});
    pusher.get<Body>().velocity.x = 90;
    if (GENERATE(false, true)) pusher.add<Solid>();
    Entity& crate = world.crate({40, 16});
    world.step(60);
    CHECK(crate.position.x == Approx(70).margin(0.01));
    CHECK(box_of(pusher).right() == Approx(box_of(crate).left()));
    world.drive(pusher, {90, 0}, 120);
    CHECK(box_of(crate).right() == 112);
    CHECK(pusher.get<Body>().bumped == crate.id());
}

TEST_CASE("a crate stays put for one who does not push, and between two who push against each other") {
    World world;
    Entity& crate = world.crate({40, 16});
    world.body({27, 13}, {.velocity = {60, 0}, .pushes = true});
    world.body({53, 13}, {.velocity = {-60, 0}, .pushes = true});
    world.body({40, 26}, {.velocity = {0, -60}});
    world.step(10);
    CHECK(feet(crate) == glm::vec2(40, 16));
}

TEST_CASE("a floe takes the place of the water, carries its rider, and melts") {
    World world(View::top_down, {" ~~~~~~~"});
    Entity& hero = world.body({24, 13});
    world.step();
    CHECK(footing_of(hero).surface == Surface::water);

    Entity& floe = world.body({24, 16}, {.velocity = {30, 0}}, {.size = {16, 16}});
    floe.add<Platform>({Surface::ice});
    floe.add<Lifetime>({1.5F});
    world.step(60);
    CHECK(close(feet(hero), {54, 13}));
    CHECK(footing_of(hero).surface == Surface::ice);
    CHECK(footing_of(hero).platform == floe.id());
    CHECK(footing_of(floe).surface == Surface::water);
    world.step(60);
    CHECK(footing_of(hero).surface == Surface::water);
}

TEST_CASE("a platform bridges water for one who cannot swim") {
    World world(View::top_down, {" ~ ~"});
    world.thing({24, 16}, {.size = {16, 16}}).add<Platform>();
    Entity& walker = world.body({8, 13}, {.blocked_by = layer::any | layer::water});
    world.drive(walker, {60, 0}, 60);
    CHECK(box_of(walker).right() == 48);
}

TEST_CASE("what is in the air is over no pit and on no raft") {
    World world(View::top_down, {"OO"});
    Entity& hero = world.body({8, 13});
    hero.position.z = 4;
    world.body({8, 16}, {.velocity = {60, 0}}, {.size = {16, 16}}).add<Platform>();
    world.step(20);
    CHECK(hero.position.x == 8);
    CHECK(footing_of(hero).surface == Surface::plain);
    CHECK(footing_at(world.scene, center_of(hero)).surface == Surface::pit);
}

TEST_CASE("in side view the footing is what a body stands on or is in") {
    World world(View::side, {"  ~ ^ ", "#I####"});
    const auto footing = [&](float x) {
        Entity& entity = world.body({x, 16});
        world.step(2);
        return footing_of(entity);
    };
    CHECK(footing(8).surface == Surface::plain);
    CHECK(footing(24).surface == Surface::ice);
    CHECK(footing(40).surface == Surface::water);
    CHECK(footing(59).damage == 0);
    CHECK(footing(60).damage == 1);
}

TEST_CASE("a crowd eases apart and comes to rest") {
    World world;
    std::vector<Entity*> crowd;
    for (int i = 0; i < 20; ++i) {
        crowd.push_back(&world.body({0, 0}, {}, {.size = {8, 8}, .mask = layer::none}));
        crowd.back()->add<Crowd>();
    }
    world.step(300);
    for (const Entity* a : crowd) {
        REQUIRE(close(feet(*a), a->previous_position()));
        for (const Entity* b : crowd) REQUIRE((a == b || glm::distance(a->position, b->position) > 7.9F));
    }
}

} // namespace septet::motion
