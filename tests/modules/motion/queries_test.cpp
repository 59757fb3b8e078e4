#include "world.hpp"

namespace septet::motion {

TEST_CASE("an overlap query honours shapes and the filter, and its callback may change anything") {
    World world;
    Entity& asker = world.thing({0, 5});
    Entity& far = world.thing({14, 5});
    Entity& near = world.thing({-7, 5});
    world.thing({14, 19}, {.size = {10, 10}, .shape = Shape::circle});
    world.thing({0, 5}, {.layer = layer::enemies});
    world.step();
    std::vector<EntityId> found;
    const Filter filter{layer::props, asker.id()};
    each_overlapping(world.scene, Rect::centered({}, {20, 20}), filter, [&](Entity& entity) {
        found.push_back(entity.id());
        CHECK(nearest(world.scene, center_of(entity), 100, filter) == &entity);
        entity.terminate();
    });
    CHECK(found == std::vector{near.id(), far.id()});
}

TEST_CASE("the nearest is found at any range, by the gap to its collider") {
    World world;
    Entity& small = world.thing({60, 5});
    Entity& large = world.thing({-100, 50}, {.size = {100, 100}});
    Entity& remote = world.thing({3e6F, 0}, {.layer = layer::enemies});
    world.step();
    const float anywhere = std::numeric_limits<float>::infinity();
    CHECK(nearest(world.scene, {}, 49) == nullptr);
    CHECK(nearest(world.scene, {}, 100) == &large);
    CHECK(nearest(world.scene, {}, 100, {}, [&](Entity& entity) { return &entity != &large; }) == &small);
    CHECK(nearest(world.scene, {}, anywhere, {layer::enemies}) == &remote);
    CHECK(nearest(world.scene, {}, anywhere, {layer::players}) == nullptr);
}

TEST_CASE("a const scene gives the same answers, whether or not its index is up to date") {
    World world(View::top_down, {"            #", "            #"});
    Entity& bat = world.thing({100, 13}, {.size = {10, 10}, .layer = layer::enemies});
    world.step();
    const Scene& seen = world.scene;
    for (const bool indexed : {false, true}) {
        if (indexed) CHECK(nearest(world.scene, {}, 200) == &bat);
        CHECK(nearest(seen, {}, 200) == &bat);
        CHECK(nearest(seen, {}, 50) == nullptr);
        CHECK(is_blocked(seen, Rect::centered({200, 8}, {4, 4})));
        const auto hit = cast(seen, Circle{{0, 8}, 2}, {300, 0});
        REQUIRE(hit);
        CHECK(hit->entity == bat.id());
        std::vector<const Entity*> found;
        each_overlapping(seen, Circle{{100, 8}, 3}, {}, [&](const Entity& entity) { found.push_back(&entity); });
        CHECK(found == std::vector<const Entity*>{&bat});
    }
}

TEST_CASE("a cast stops at the first wall or collider") {
    World world(View::top_down, {"            #", "            #"});
    Entity& bat = world.thing({100, 13}, {.size = {10, 10}, .layer = layer::enemies});
    world.step();
    const Ray ray{{0, 8}, {400, 8}};
    CHECK(cast(world.scene, ray)->entity == bat.id());
    CHECK(close(cast(world.scene, ray)->point, {95, 8}));

    const auto wall = cast(world.scene, ray, {.solids_only = true});
    REQUIRE(wall);
    CHECK(wall->cell == glm::ivec2(12, 0));
    CHECK(wall->normal == glm::vec2(-1, 0));
    CHECK(wall->fraction == Approx(0.48));
    CHECK_FALSE(cast(world.scene, ray, {layer::players}));

    CHECK(close(cast(world.scene, Rect{{0, 12}, {8, 8}}, {400, 0})->point, {91, 16}));
    CHECK(close(cast(world.scene, Circle{{0, 24}, 4}, {400, 0})->point, {188, 24}));
}

TEST_CASE("a ray along the seam between two walls hits, and one along a floor does not") {
    World world(View::side, {"   #", "   #", "####"});
    CHECK(close(cast(world.scene, Ray{{0, 16}, {100, 16}}).value().point, {48, 16}));
    CHECK(close(cast(world.scene, Ray{{16, 0}, {16, 100}}).value().point, {16, 32}));
    CHECK_FALSE(cast(world.scene, Ray{{0, 32}, {40, 32}}));
    CHECK_FALSE(cast(world.scene, Rect{{0, 32 - 9.7F}, {9.7F, 9.7001F}}, {30, 0}));
}

TEST_CASE("a cast down the seam between any two kinds of floor hits") {
    World world(View::side, {"         ", "#/#`/`#--", "#########"});
    for (int seam = 1; seam < 9; ++seam) {
        const float x = 16 * static_cast<float>(seam);
        CAPTURE(seam);
        CHECK(cast(world.scene, Ray{{x, 0}, {x, 60}}).value().point.y ==
              Approx(seam == 1 || seam == 4 ? 32 : 16).margin(0.02));
    }
    CHECK(cast(world.scene, Rect::centered({80, 0}, {8, 8}), {0, 60}).value().point.y == Approx(12));
}

TEST_CASE("casts meet slopes, and one-way tiles only from above") {
    World world(View::side, {"    ", "/# -", "    "});
    const auto slope = cast(world.scene, Ray{{4, 0}, {4, 40}});
    CHECK(close(slope.value().point, {4, 28}));
    CHECK(close(slope.value().normal, direction_of(glm::vec2(-1, -1))));
    CHECK(close(cast(world.scene, Rect::centered({13, 0}, {10, 10}), {0, 40}).value().point, {13, 14}));
    CHECK(cast(world.scene, Ray{{56, 0}, {56, 40}}));
    CHECK_FALSE(cast(world.scene, Ray{{56, 40}, {56, 0}}));
    CHECK_FALSE(is_blocked(world.scene, {{50, 18}, {8, 8}}));
    CHECK(is_blocked(world.scene, {{20, 18}, {8, 8}}));
}

TEST_CASE("a query with numbers that are not finite is an error") {
    World world;
    const glm::vec2 bad{std::numeric_limits<float>::quiet_NaN(), 0};
    CHECK_THAT(error_of([&] { cast(world.scene, Ray{{}, bad}); }), mentions("motion::cast"));
    CHECK_THAT(error_of([&] { nearest(world.scene, bad, 5); }), mentions("motion::nearest"));
    CHECK_THAT(error_of([&] { nearest(world.scene, {}, bad.x); }), mentions("range"));
    CHECK_THAT(error_of([&] { is_blocked(world.scene, {bad, {1, 1}}); }), mentions("finite"));
    CHECK_THAT(error_of([&] { footing_at(world.scene, bad); }), mentions("finite"));
    CHECK_THAT(error_of([&] { find_path(world.scene, {}, bad); }), mentions("finite"));
    CHECK(FlowField().direction(bad) == glm::vec2(0));
}

TEST_CASE("a path goes round walls and doors, and a body can walk it") {
    World world(View::top_down, {"#########", "#   #   #", "# # # # #", "# #   # #", "#########"});
    const glm::vec2 from{21, 63};
    const glm::vec2 to{123, 64};
    const auto path = find_path(world.scene, from, to, {.size = {10, 10}});
    REQUIRE(path);
    CHECK(path->back() == to);
    Entity& walker = world.body(from);
    walker.add<Route>({.points = *path, .speed = 120, .end = RouteEnd::stop});
    for (int i = 0; i < 150; ++i) {
        world.step();
        REQUIRE(walker.get<Body>().blocked == glm::ivec2(0));
    }
    CHECK(close(feet(walker), to));

    CHECK_FALSE(find_path(world.scene, from, to, {.range = 150}));
    CHECK_FALSE(find_path(world.scene, from, {72, 28}));
    CHECK_FALSE(find_path(world.scene, from, {900, 900}));
    Entity& door = world.solid({72, 64}, {16, 16});
    world.step();
    CHECK_FALSE(find_path(world.scene, from, to));
    door.disable<Solid>();
    CHECK(find_path(world.scene, from, to));
}

TEST_CASE("a path suits the walker's size and what it shuns") {
    World world(View::top_down, {"   #   ", "       ", "   #   ", "   ~   ", "   ~   "});
    const auto way = [&](const PathOptions& options) { return find_path(world.scene, {16, 28}, {96, 28}, options); };
    CHECK(way({}).value().size() == 1);
    CHECK(way({.size = {24, 24}}).value().size() > 1);
    CHECK_FALSE(way({.size = {24, 24}, .blocked_by = layer::any | layer::water}));
}

TEST_CASE("a path cuts no corner and crosses no thin wall") {
    World world(View::top_down, {" #", "# "});
    CHECK_FALSE(find_path(world.scene, {8, 12}, {24, 28}));
    world.scene.singleton<TileGrid>() = test::grid_of({"   "});
    world.scene.singleton<TileGrid>().set({1, 0}, {.boxes = {{{0, 0}, {1, 16}}}});
    CHECK_FALSE(find_path(world.scene, {8, 12}, {40, 12}));
    CHECK(find_path(world.scene, {24, 12}, {40, 12}));
}

TEST_CASE("a flow field leads each walker to its nearest goal") {
    World world(View::top_down, {"###########", "#   #     #", "# # # ### #", "# #     # #", "###########"});
    const std::array<glm::vec2, 2> goals{{{24, 60}, {152, 60}}};
    FlowField field;
    field.build(world.scene, goals, {.size = {10, 10}});
    CHECK(field.distance({24, 29}) == 32);
    CHECK_FALSE(field.distance({-200, 0}));

    const std::array walkers{&world.body({59, 62}), &world.body({117, 64})};
    for (int i = 0; i < 200; ++i) {
        for (Entity* walker : walkers) walker->get<Body>().velocity = field.direction(walker->position) * 60.0F;
        world.step();
    }
    CHECK(close(feet(*walkers[0]), goals[0], 1.1F));
    CHECK(close(feet(*walkers[1]), goals[1], 1.1F));
}

} // namespace septet::motion
