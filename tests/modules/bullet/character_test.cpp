#include "yard.hpp"

namespace septet::bullet {
namespace {

/// Holds the stick, and the button or not, calling `check` after each step.
void drive(Entity& walker, glm::vec2 move, int frames, bool jump = false, const std::function<void()>& check = {}) {
    for (int i = 0; i < frames; ++i) {
        walker.get<Intent>().move = move;
        walker.get<Intent>().jump.set(jump);
        walker.scene().step();
        if (check) check();
    }
}

/// It rises from the origin towards +x, for ten metres of its own length.
void add_ramp(Yard& yard, float radians) {
    const Orientation tilt = Orientation::turned(radians, {0, 0, 1});
    yard.solid(tilt.rotation * glm::vec3(5, -0.5F, 0), {10, 1, 10}, tilt);
}

} // namespace

TEST_CASE("a character walks at its speed in every direction, faces its way and stays grounded") {
    Yard yard;
    SECTION("on a box") {}
    SECTION("on a huge one") {
        yard.floor.get<Collider>().size = {10'000, 1, 10'000};
    }
    SECTION("on a mesh") {
        yard.floor.position.y = 0;
        yard.floor.set<Collider>({.shape = Shape::mesh, .geometry = paving(yard.scene)});
    }
    SECTION("on a mesh of huge triangles") {
        yard.floor.position.y = 0;
        yard.floor.set<Collider>({.size = {100, 1, 100}, .shape = Shape::mesh, .geometry = paving(yard.scene)});
    }
    for (int i = 0; i < 12; ++i) {
        const glm::vec2 way = yard.scene.random().direction();
        Entity& walker = yard.walker({yard.scene.random().real(-3.0F, 3.0F), 0, 0});
        drive(walker, way, 20);
        const glm::vec3 from = walker.position;
        drive(walker, way * 1.4F, 120, false, [&] {
            REQUIRE(walker.get<Character>().grounded);
            REQUIRE(walker.position.y == Approx(0).margin(0.012));
        });
        CHECK(walker.position - from == about(glm::vec3(way.x, 0, way.y) * 10.0F, 0.03F));
        CHECK(walker.get<Orientation>().front() == about({way.x, 0, way.y}));
        walker.terminate();
    }
}

TEST_CASE("up is away from the camera for a character that is relative to it") {
    Yard yard;
    yard.scene.singleton<Camera3D>().position = {10, 6, 0};
    Entity& walker = yard.walker({}, {.camera_relative = true});
    drive(walker, {0, -1}, 30);
    CHECK(walker.get<Character>().velocity == about({-5, 0, 0}));
    drive(walker, {1, 0}, 30);
    CHECK(walker.get<Character>().velocity == about({0, 0, -5}));
}

TEST_CASE("a character slides along flush walls, and rests in a corner") {
    Yard yard;
    for (int z = -1; z < 20; ++z) yard.solid({2, 1, z}, {1, 2, 1});
    const Entity& end = yard.solid({0, 1, 18}, {9, 2, 1});
    Entity& walker = yard.walker({1, 0, 0});
    drive(walker, {0.6F, 0.8F}, 30);
    const float from = walker.position.z;
    drive(walker, {0.6F, 0.8F}, 120);
    CHECK(walker.position.z - from > 7);
    drive(walker, {0.6F, 0.8F}, 200);
    drive(walker, {0.6F, 0.8F}, 30, false, [&] { REQUIRE(walker.position == about({1.2F, 0, 17.2F}, 0.02F)); });
    drive(walker, {0, 1}, 5);
    CHECK(walker.get<Character>().bumped == end.id());
}

TEST_CASE("a character climbs stairs and comes down them on its feet, but not a higher step") {
    Yard yard;
    const float rise = GENERATE(0.1F, 0.2F, 0.34F);
    const float tread = GENERATE(0.3F, 1.0F);
    const float pace = GENERATE(0.15F, 1.0F);
    for (int i = 1; i <= 4; ++i) {
        const auto n = static_cast<float>(i);
        yard.solid({5.5F + tread * n, rise * n / 2, 0}, {10, rise * n, 9});
    }
    yard.solid({11, rise * 4 + 0.2F, 0}, {10, 0.4F, 9});
    Entity& walker = yard.walker({});
    const auto on_its_feet = [&] { REQUIRE(walker.get<Character>().grounded); };
    const int frames = static_cast<int>(90 / pace);
    drive(walker, {pace, 0}, frames, false, on_its_feet);
    CHECK(walker.position == about({5.7F, rise * 4, 0}, 0.03F));
    drive(walker, {-pace, 0}, frames, false, on_its_feet);
    CHECK(walker.position.y == Approx(0).margin(0.012));
}

TEST_CASE("a character walks up and down a slope, and stands still on it") {
    Yard yard;
    const float angle = GENERATE(0.2F, 0.75F);
    add_ramp(yard, angle);
    Entity& walker = yard.walker({-1, 0, 0});
    const auto on_its_feet = [&] { REQUIRE(walker.get<Character>().grounded); };
    drive(walker, {1, 0}, 72, false, on_its_feet);
    drive(walker, {}, 20);
    const glm::vec3 at = walker.position;
    CHECK(at == about({5, 5 * std::tan(angle), 0}, 0.2F));
    drive(walker, {}, 100);
    CHECK(walker.position == about(at, 0.002F));
    drive(walker, {-1, 0}, 90, false, on_its_feet);
}

TEST_CASE("a steep slope cannot be walked or jumped up, and a character slides off it") {
    Yard yard;
    add_ramp(yard, GENERATE(0.9F, 1.3F));
    Entity& walker = yard.walker({-1, 0, 0});
    drive(walker, {1, 0}, 90);
    drive(walker, {1, 0}, 30, false, [&] { REQUIRE(walker.get<Character>().grounded); });
    CHECK(walker.position.y < 0.05F);
    for (int jumps = 0; jumps < 4; ++jumps) {
        drive(walker, {1, 0}, 30, true, [&] { REQUIRE(walker.position.y < 1.3F); });
        drive(walker, {1, 0}, 5);
    }
    walker.teleport({1.5F, 8, 0});
    drive(walker, {}, 150);
    CHECK(walker.position.y < 0.05F);
    CHECK(walker.get<Character>().grounded);
}

TEST_CASE("a jump is as high as asked, lower if let go or under a ceiling") {
    Yard yard;
    const auto& jumped = yard.log<Jumped>();
    Entity& walker = yard.walker({}, {.jump_height = 2});
    auto& request = walker.add<AnimationRequest>();
    drive(walker, {}, 5);
    CHECK(request.clip == "idle");
    const auto& landed = yard.log<Landed>();
    float top = 0;
    const auto measure = [&] { top = std::max(top, walker.position.y); };
    SECTION("held") {
        drive(walker, {}, 10, true, measure);
        CHECK(request.clip == "jump");
        drive(walker, {}, 80, true, measure);
        CHECK(top == Approx(2).margin(0.02));
        CHECK(landed.at(0).speed == Approx(std::sqrt(2 * g * 2.5F * 2)).margin(0.5));
    }
    SECTION("tapped") {
        drive(walker, {}, 2, true);
        drive(walker, {}, 88, false, measure);
        CHECK(top == Approx(0.75).margin(0.1));
    }
    SECTION("under a ceiling") {
        yard.solid({0, 3, 0}, {4, 1, 4});
        drive(walker, {}, 25, true, measure);
        CHECK(top == Approx(0.7).margin(0.02));
    }
    CHECK(jumped.size() == 1);
    CHECK(landed.size() == 1);
}

TEST_CASE("a jump is forgiven for coming a little late or early, and no more") {
    Yard yard;
    const auto& jumped = yard.log<Jumped>();
    yard.solid({0, 2.5F, 0}, {2, 5, 2});
    Entity& walker = yard.walker({0, 5, 0});
    const bool near_enough = GENERATE(true, false);
    drive(walker, {}, 3);
    while (walker.get<Character>().grounded) drive(walker, {1, 0}, 1);
    SECTION("late") {
        drive(walker, {1, 0}, near_enough ? 3 : 10);
    }
    SECTION("early") {
        while (walker.position.y > (near_enough ? 0.8F : 3.0F)) drive(walker, {1, 0}, 1);
    }
    drive(walker, {1, 0}, 30, true);
    CHECK(jumped.size() == (near_enough ? 1 : 0));
}

TEST_CASE("an idle rider keeps its place on a platform that turns round, rises and spins") {
    Yard yard;
    Entity& rider = yard.walker({1.5F, 6, 0});
    Entity& platform = yard.body({0, 5.5F, 0}, {.kinematic = true}, {.size = {5, 1, 5}});
    drive(rider, {}, 5);
    auto& motor = platform.get<Body>();
    motor = {.velocity = {3, 4, 1}, .angular_velocity = {0, 1, 0}, .kinematic = true};
    for (int leg = 0; leg < 6; ++leg) {
        drive(rider, {}, 40, false, [&] {
            const glm::quat turn = platform.get<Orientation>().rotation;
            REQUIRE(rider.position == about(platform.position + turn * glm::vec3(1.5F, 0.5F, 0), 0.015F));
            REQUIRE(rider.get<Character>().ground == platform.id());
        });
        motor.velocity = -motor.velocity;
    }
    CHECK(rider.get<Orientation>().front() == about(platform.get<Orientation>().front()));
}

TEST_CASE("a jump on a moving platform comes down where it went up") {
    Yard yard;
    Entity& rider = yard.walker({0, 3, 0});
    Entity& platform = yard.body({0, 2.5F, 0}, {.kinematic = true}, {.size = {2, 1, 2}});
    drive(rider, {}, 5);
    platform.get<Body>().velocity.x = 4;
    drive(rider, {}, 5);
    drive(rider, {}, 60, true);
    CHECK(rider.position == about(platform.position + glm::vec3(0, 0.5F, 0), 0.02F));
}

TEST_CASE("a character pushes what it has the strength for, and weighs on what it stands on") {
    Yard yard;
    Entity& walker = yard.walker({});
    SECTION("a light crate") {
        Entity& crate = yard.body({2, 0.5F, 0}, {.mass = 15});
        drive(walker, {0.5F, 0}, 120);
        CHECK(crate.position.x > 4);
        CHECK(walker.position.x > crate.position.x - 1.5F);
    }
    SECTION("a heavy one") {
        Entity& crate = yard.body({2, 0.5F, 0}, {.mass = 300});
        drive(walker, {1, 0}, 120);
        CHECK(crate.position.x == Approx(2).margin(0.02));
        CHECK(walker.position.x == Approx(1.2).margin(0.03));
    }
    SECTION("a seesaw") {
        Entity& plank = yard.body({-1.5F, 0.6F, 0}, {.mass = 30}, {.size = {4, 0.1F, 1}});
        const auto& hinge = plank.add<Joint>({.axis = {0, 0, 1}});
        walker.position.y = 0.7F;
        drive(walker, {}, 120);
        CHECK(hinge.angle == Approx(-0.28).margin(0.02));
        CHECK(walker.get<Character>().ground == plank.id());
    }
}

TEST_CASE("a solid that appears on a character, or runs into it, never traps it") {
    Yard yard;
    Entity& walker = yard.walker({});
    drive(walker, {}, 5);
    SECTION("appearing") {
        yard.solid({-0.3F, 1.5F, 0}, {2, 3, 5});
    }
    SECTION("running into it") {
        Entity& wall = yard.body({-2.3F, 1.5F, 0}, {.velocity = {2, 0, 0}, .kinematic = true}, {.size = {2, 3, 5}});
        drive(walker, {}, 60);
        wall.get<Body>().velocity = {};
    }
    drive(walker, {}, 3);
    CHECK(walker.position == about({1, 0, 0}, 0.03F));
}

TEST_CASE("a character that runs and jumps at random never leaves a cluttered pen, or sinks into anything") {
    Yard yard;
    Random& random = yard.scene.random();
    for (const float side : {-6.0F, 6.0F}) {
        yard.solid({side, 10, 0}, {0.05F, 20, 13});
        yard.solid({0, 10, side}, {13, 20, 0.05F});
    }
    for (int i = 0; i < 25; ++i) {
        const glm::vec2 at = random.direction() * random.real(2.5F, 6.0F);
        const glm::vec3 size(random.real(0.2F, 2.0F), random.real(0.2F, 2.0F), random.real(0.2F, 2.0F));
        yard.solid({at.x, 0.2F, at.y}, size, Orientation::turned(random.real(0.0F, 6.0F), {random.direction(), 0.3F}));
    }
    Entity& walker = yard.walker({}, {.speed = 9});
    for (int leg = 0; leg < 250; ++leg) {
        drive(walker, random.direction(), 20, leg % 3 == 0, [&] {
            REQUIRE(std::max(std::abs(walker.position.x), std::abs(walker.position.z)) < 5.7F);
            const Volume inner{{0.56F, 1.76F, 0.56F}, Shape::capsule, center_of(walker)};
            each_overlapping(yard.scene, inner, {.ignore = walker.id()}, [](Entity&) { FAIL("it is in something"); });
        });
    }
}

} // namespace septet::bullet
