#include "world.hpp"

namespace septet::motion {

TEST_CASE("a body moves by its velocity, and by its drift for one step") {
    World world;
    Entity& bare = world.scene.spawn();
    bare.add<Body>({.velocity = {60, -30}, .drift = {600, 0}});
    world.step(60);
    CHECK(close(feet(bare), {70, -30}));
}

TEST_CASE("a box pushed along 1,000 flush tiles from any sub-pixel start never snags") {
    const float start = GENERATE(0.0F, 0.001F, 0.3337F, 0.5F, 0.9999F);
    const Shape shape = GENERATE(Shape::box, Shape::circle);
    const View view = GENERATE(View::top_down, View::side);
    World world(view, {std::string(1000, ' '), std::string(1000, '#')});
    Entity& box = world.body({20 + start, 16 - start}, {}, {.size = {10.3F, 9.7F}, .shape = shape});
    int snags = 0;
    world.drive(box, {433, 200}, 2200, [&] { snags += box.get<Body>().blocked.x; });
    CHECK(snags == 0);
    CHECK(box.position.x == Approx(20 + 433.0 * 2200 / 60).margin(2));
    CHECK(box.position.y == 16);
}

TEST_CASE("at 100 tiles a step a box stops flush at a thin wall") {
    World world(View::top_down, {std::string(60, ' ') + "|" + std::string(60, ' ')});
    Entity& box = world.body({20.37F, 13}, {.velocity = {100 * 16 * 60, 0}});
    float wall = 60 * 16 + 7;
    SECTION("of a tile") {}
    SECTION("of a solid") {
        wall = 500;
        world.solid({500.25F, 16}, {0.5F, 16});
    }
    world.step();
    CHECK(box_of(box).right() == wall);
    CHECK(box.get<Body>().blocked == glm::ivec2(1, 0));
    CHECK(box.get<Body>().velocity == glm::vec2(0));
}

TEST_CASE("a box as wide as a gap goes through it") {
    World world(View::top_down, {"   ", "# #", "# #", "   "});
    Entity& box = world.body({24, 16}, {.velocity = {0, 60}}, {.size = {16, 16}});
    world.step(48);
    CHECK(close(feet(box), {24, 64}));
}

TEST_CASE("a resting body is grounded on every step") {
    const std::string floor = GENERATE("####", "----", "HHHH", " /` ");
    World world(View::side, {"    ", floor, "####"});
    Entity& box = world.body({27.3F, 3.21F});
    world.step(30);
    const glm::vec2 rest = feet(box);
    for (int i = 0; i < 300; ++i) {
        world.step();
        REQUIRE(box.get<Body>().grounded);
        REQUIRE(close(feet(box), rest, 1e-4F));
    }
    CHECK(rest.y < 22);
}

TEST_CASE("a fall is a true parabola, up to the fastest fall") {
    World world(View::side);
    Entity& box = world.body({0, 0});
    world.step(20);
    CHECK(box.position.y == Approx(900.0 / 2 / 9));
    world.step(60);
    CHECK(box.get<Body>().velocity.y == 400);
    box.get<Body>() = {.weightless = true};
    world.step();
    CHECK(box.get<Body>().velocity.y == 0);
    world.step();
    CHECK(box.get<Body>().velocity.y > 0);
}

TEST_CASE("a body walks up and down slopes at full speed, with its feet on them") {
    const float width = GENERATE(6.0F, 14.0F, 40.0F);
    const float speed = GENERATE(23.0F, 120.0F, 700.0F);
    World world(View::side,
                {"                     ", "       /##`          ", "    ab#####`  /`     ", "#####################"});
    const TileGrid& grid = world.scene.singleton<TileGrid>();
    const auto floor_at = [&](float x) {
        for (glm::ivec2 cell = grid.cell_at({x, 0}); grid.cells().contains(cell); ++cell.y) {
            const Rect rect = grid.rect_of(cell);
            if (grid.at(cell).solid) return rect.top();
            if (const auto slope = grid.at(cell).slope) {
                return rect.bottom() - 16 * glm::mix(slope->left, slope->right, (x - rect.left()) / 16);
            }
        }
        return 0.0F;
    };
    Entity& box = world.body({25, 48}, {}, {.size = {width, 12}});
    world.step();
    const int frames = static_cast<int>(280 * 60 / speed);
    for (const float sign : {1.0F, -1.0F}) {
        const float from = box.position.x;
        world.drive(box, {speed * sign, 0}, frames, [&] {
            CAPTURE(width, speed, sign, feet(box));
            REQUIRE(box.get<Body>().grounded);
            REQUIRE(box.position.y == Approx(floor_at(box.position.x)).margin(0.05));
        });
        CHECK(box.position.x == Approx(from + sign * speed * static_cast<float>(frames) / 60).margin(0.1));
    }
}

TEST_CASE("a slope's back is a wall, and a low ceiling ends the way up") {
    World world(View::side, {"   ##   ", "   /    ", "########"});
    Entity& behind = world.body({100, 32});
    Entity& climber = world.body({20, 32});
    world.drive(behind, {-60, 0}, 60);
    world.drive(climber, {60, 0}, 60);
    CHECK(box_of(behind).left() == 64);
    CHECK(box_of(climber).top() >= 16);
    CHECK(climber.get<Body>().blocked.x == 1);
}

TEST_CASE("a jump through a one-way platform is the same with and without a wall beside it") {
    const auto heights = [](const std::string& side) {
        World world(View::side, {"  " + side, "  " + side, "--" + side, "  " + side, "###"});
        Entity& box = world.body({27, 64}, {.velocity = {0, -300}, .corner_nudge = 4});
        std::vector<float> found;
        world.drive(box, {side == "#" ? 50 : 0, 0}, 60, [&] { found.push_back(box.position.y); });
        return found;
    };
    CHECK(heights(" ") == heights("#"));
    CHECK(heights("#").back() == 32);
}

TEST_CASE("a body drops through a one-way platform when told to") {
    World world(View::side, {" ", "-", " ", "#"});
    Entity& box = world.body({8, 16});
    world.step(5);
    box.get<Body>().drop_through = true;
    world.step(40);
    CHECK(box.position.y == 48);
}

TEST_CASE("a body slips round a corner that it only clips") {
    World world(View::top_down, {"     ", "## ##", "     ", "     "});
    const auto gets_through = [&](float x, float nudge) {
        Entity& box = world.body({x, 50}, {.corner_nudge = nudge});
        world.drive(box, {0, -60}, 40);
        return box.position.y < 16;
    };
    CHECK(gets_through(34, 4));
    CHECK(gets_through(46, 4));
    CHECK_FALSE(gets_through(34, 0));
    CHECK_FALSE(gets_through(32, 4));
}

TEST_CASE("in side view the nudge saves a jump from a ceiling's corner, and takes a low step") {
    World world(View::side, {"    ", "#   ", "    ", "####"});
    Entity& jumper = world.body({18, 48}, {.velocity = {0, -250}, .corner_nudge = 4});
    world.step(15);
    CHECK(box_of(jumper).left() == 16);
    CHECK(jumper.position.y < 16);

    world.solid({56, 48}, {16, 3});
    world.step(30);
    world.drive(jumper, {60, 0}, 35);
    CHECK(close(feet(jumper), {56, 45}));
}

TEST_CASE("a circle slides round a post that it meets off centre") {
    World world;
    world.thing({50, 8}, {.size = {16, 16}, .shape = Shape::circle}).add<Solid>();
    Entity& ball = world.body({20, 9}, {}, {.size = {10, 10}, .shape = Shape::circle});
    world.drive(ball, {60, 0}, 90, [&] { REQUIRE(glm::distance(center_of(ball), {50, 0}) >= 12.99F); });
    CHECK(ball.position.x > 80);
}

TEST_CASE("a ball bounces lower each time and comes to rest, and friction stops it") {
    World world(View::side, {"    ", "    ", "    ", "####"});
    Entity& ball = world.body({10, 8}, {.velocity = {20, 0}, .friction = 100, .bounce = 0.5F});
    world.step(20);
    CHECK(ball.get<Body>().velocity.y < -80);
    world.step(120);
    CHECK(ball.position.y == 48);
    CHECK(ball.get<Body>().velocity == glm::vec2(0));
}

TEST_CASE("a body is stopped only by the layers that it names") {
    World world(View::top_down, {"  ~ # "});
    Entity& ghost = world.body({8, 13}, {.velocity = {60, 0}, .blocked_by = layer::props});
    Entity& swimmer = world.body({8, 13}, {.velocity = {60, 0}});
    Entity& walker = world.body({8, 13}, {.velocity = {60, 0}, .blocked_by = layer::any | layer::water});
    world.step(80);
    CHECK(ghost.position.x == Approx(88));
    CHECK(box_of(swimmer).right() == 64);
    CHECK(box_of(walker).right() == 32);
}

TEST_CASE("a fence keeps bodies on the map") {
    World world(View::top_down, {"  ", "  "});
    world.scene.singleton<MotionSettings>().fenced = true;
    Entity& box = world.body({16, 16});
    world.drive(box, {900, 900}, 5);
    CHECK(box_of(box).end() == glm::vec2(32, 32));
    world.drive(box, {-900, -900}, 5);
    CHECK(box_of(box).position == glm::vec2(0, 0));
}

TEST_CASE("a hop goes up, bounces and ends on the ground") {
    World world;
    int landings = 0;
    world.scene.on<HopLanded>([&](const HopLanded&) { ++landings; });
    Entity& pot = world.body({0, 0});
    pot.add<Hop>({.speed = 120, .gravity = 600, .bounce = 0.3F});
    world.step(12);
    CHECK(pot.position.z == Approx(12));
    CHECK_FALSE(pot.get<Body>().grounded);
    world.step(60);
    CHECK(landings == 2);
    CHECK(pot.position.z == 0);
    CHECK_FALSE(pot.has<Hop>());
}

TEST_CASE("a route waits at its points, and loops or stops") {
    World world;
    const std::vector<glm::vec2> points{{10, 0}, {10, 10}, {0, 0}};
    Entity& stops = world.body({0, 0});
    stops.add<Route>({.points = points, .speed = 60, .wait = 0.5F, .end = RouteEnd::stop});
    Entity& loops = world.body({0, 0});
    loops.add<Route>({.points = points, .speed = 60, .end = RouteEnd::loop});
    std::vector<EntityId> finished;
    world.scene.on<RouteFinished>([&](const RouteFinished& event) { finished.push_back(event.entity); });
    world.step(35);
    CHECK(close(feet(loops), {0, 0}));
    world.step(5);
    CHECK(close(feet(stops), {10, 0}));
    CHECK(close(feet(loops), {5, 0}));
    world.step(300);
    CHECK(close(feet(stops), {0, 0}));
    CHECK(stops.get<Route>().next == 3);
    CHECK(finished == std::vector{stops.id()});
}

TEST_CASE("numbers that are not finite and colliders with no area are errors that name the entity") {
    const float bad = GENERATE(std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity());
    World world(View::side, {"##"});
    Entity& bat = world.body({0, 0});
    bat.set_name("bat");
    std::string cause = "not finite";
    SECTION("a position") {
        bat.position.x = bad;
    }
    SECTION("a velocity") {
        bat.get<Body>().velocity.y = bad;
    }
    SECTION("the position of a solid body") {
        bat.add<Solid>();
        bat.position.y = bad;
    }
    SECTION("the position of a still collider") {
        bat.remove<Body>();
        bat.position.y = bad;
    }
    SECTION("a size") {
        bat.get<Collider>().size.x = GENERATE_COPY(0.0F, -4.0F, bad);
        cause = "size above zero";
    }
    CHECK_THAT(error_of([&] { world.step(); }), mentions("\"bat\"") && mentions(cause));
    bat.terminate();
    CHECK_NOTHROW(world.step());
}

TEST_CASE("an absurd speed or place is bounded work") {
    World world(View::top_down, {"   ", " # "});
    Entity& fast = world.body({0, 29}, {.velocity = {1e20F, 0}});
    Entity& far = world.body({1e30F, -1e30F}, {.velocity = {1e20F, 1e20F}});
    world.step(2);
    CHECK(box_of(fast).right() == 16);
    CHECK(far.position.x == 1e30F);
}

} // namespace septet::motion
