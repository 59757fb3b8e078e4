#include "level.hpp"

namespace septet::platformer {

TEST_CASE("a jump has the height and the time to apex that it is given, at any step") {
    const auto [height, seconds] = GENERATE(std::pair(54.0F, 0.4F), std::pair(20.0F, 0.2F), std::pair(130.0F, 0.6F));
    Services services;
    services.dt = GENERATE(1.0F / 60, 1.0F / 120, 1.0F / 30);
    Level level({"P", "#"}, services);
    level.player->set<Jumper>({.height = height, .time_to_apex = seconds});
    level.press("jump");
    CHECK(level.rise(static_cast<int>(std::lround(seconds / services.dt))) == Approx(height).margin(0.01));
    CHECK(level.body().velocity.y == Approx(0).margin(0.1));
}

TEST_CASE("the default jump clears three tiles up and a gap of four, but not four up") {
    Level wall({"  ", "P ", "##"});
    wall.press("jump");
    const float rise = wall.rise(60);
    CHECK(rise > 48 + 4);
    CHECK(rise < 64 - 4);

    Level gap({"P        ", "###    ##"});
    gap.press("right");
    gap.until([&] { return gap.player->position.x >= 48; });
    gap.hold("jump", 45);
    CHECK(gap.body().grounded);
}

TEST_CASE("letting go cuts a jump short, and a tap still leaves the ground") {
    Level level({"P", "#"});
    const int& landings = level.count<Landed>();
    level.hold("jump", 1);
    const float rise = level.rise(60);
    CHECK(rise > 5);
    CHECK(rise < 16);
    CHECK(landings == 1);
}

TEST_CASE("a jump just after a ledge counts, and a later one does not") {
    const int late = GENERATE(0, 5, 8);
    Level level({"P   ", "#   ", "    ", "    "});
    const int& jumps = level.count<Jumped>();
    level.press("right");
    level.until([&] { return !level.body().grounded; });
    level.step(late);
    level.hold("jump", 2);
    level.step();
    level.hold("jump", 2);
    CHECK(jumps == (late <= 5 ? 1 : 0));
}

TEST_CASE("a press just before landing jumps on landing, and an earlier one is forgotten") {
    const float above = GENERATE(12.0F, 70.0F);
    Level level({"P", "#"});
    const int& jumps = level.count<Jumped>();
    level.player->teleport({8, -100, 0});
    level.until([&] { return level.player->position.y > 16 - above; });
    level.hold("jump", 90);
    CHECK(jumps == (above < 20 ? 1 : 0));
}

TEST_CASE("air jumps are counted, and come back on the ground") {
    Level level({"P", "#"});
    level.player->get<Jumper>().air_jumps = 2;
    const int& jumps = level.count<Jumped>();
    for (int round = 1; round <= 2; ++round) {
        for (int i = 0; i < 4; ++i) {
            level.hold("jump", 10);
            level.step();
        }
        level.until([&] { return level.body().grounded; });
        CHECK(jumps == 3 * round);
    }
}

TEST_CASE("down and jump drops through a one-way platform, and on solid ground jumps") {
    Level level({"P", "-", " ", "-", "#"});
    const int& jumps = level.count<Jumped>();
    level.press("down");
    for (const float floor : {48.0F, 64.0F, 64.0F}) {
        level.hold("jump", 1);
        level.step(40);
        CHECK(level.player->position.y == floor);
    }
    CHECK(jumps == 1);
}

TEST_CASE("a run reaches its speed and stops within an eighth of a second, also with up held") {
    Level level({"P       ", "########"});
    level.press("up");
    level.hold("right", 7);
    CHECK(level.body().velocity.x == Approx(Runner{}.speed));
    CHECK(level.player->get<pixel::Animator>().playing.clip == "run");
    level.step(7);
    CHECK(level.body().velocity.x == 0);
    level.hold("left", 1);
    CHECK(level.player->get<pixel::Sprite>().flip_x);
}

TEST_CASE("a runner slides on ice") {
    const auto skid = [](char floor) {
        Level level({"P" + std::string(19, ' '), std::string(20, floor)});
        level.hold("right", 70);
        const float from = level.player->position.x;
        level.step(90);
        return level.player->position.x - from;
    };
    CHECK(skid('#') < 5);
    CHECK(skid('I') > 24);
}

TEST_CASE("in water a jumper sinks slowly, swims up by strokes, and leaps out") {
    Level level({"P  ", "~##", "~##", "~##", "~##", "###"});
    level.step(40);
    CHECK(level.body().velocity.y < 60);
    level.until([&] { return level.body().grounded; });
    level.press("right");
    for (int i = 0; i < 12 && level.player->position.x < 16; ++i) {
        level.hold("jump", 15);
        level.step();
    }
    CHECK(level.player->position.x > 16);
}

TEST_CASE("a climber goes up a ladder, stands on its top, and comes down again") {
    Level level({"   ", "#H#", " H ", "PH ", "###"});
    level.press("right");
    level.until([&] { return level.player->position.x > 17; });
    level.release("right");
    level.hold("up", 15);
    level.step(10);
    const float hanging = level.player->position.y;
    level.step(30);
    CHECK(level.player->position.y == hanging);
    CHECK(level.player->get<pixel::Animator>().playing.clip == "hang");

    level.press("up");
    CHECK(level.rise(90) == Approx(hanging - 16));
    level.release("up");
    CHECK(level.player->position == glm::vec3(24, 16, 0));
    CHECK(level.body().grounded);
    CHECK_FALSE(level.player->get<Climber>().climbing);

    level.hold("down", 60);
    CHECK(level.player->position.y == 64);
    CHECK_FALSE(level.player->get<Climber>().climbing);
}

TEST_CASE("a ladder that stands on a one-way platform ends there") {
    const std::size_t rungs = GENERATE(1U, 3U);
    std::vector<std::string> rows{" P "};
    rows.insert(rows.end(), rungs, " H ");
    rows.insert(rows.end(), {"   ", "   ", "###"});
    Level level(rows);
    level.player->get<Climber>().speed = GENERATE(20.0F, 65.0F, 700.0F);
    float end = 16 * static_cast<float>(rungs + 1);
    SECTION("of tiles") {
        level.scene.singleton<TileGrid>().set({1, rungs + 1}, {.one_way = true});
    }
    SECTION("that is an entity") {
        end -= level.player->get<Climber>().speed < 100 ? 3.0F : 0.0F; // which the ladder may reach into
        Entity& platform = level.scene.spawn({24, end + 8, 0});
        platform.add<motion::Collider>({.size = {48, 8}, .layer = motion::layer::walls});
        platform.add<motion::Solid>({.one_way = true});
    }
    level.press("down");
    level.step(180);
    CHECK(level.player->position.y == Approx(end));
    CHECK(level.body().grounded);
    CHECK_FALSE(level.player->get<Climber>().climbing);
}

TEST_CASE("a ladder leads down through a one-way platform that it crosses") {
    Level level({" P ", " H ", "-H-", " H ", "###"});
    level.scene.singleton<TileGrid>().set({1, 2}, {.one_way = true, .ladder = true});
    level.hold("down", 70);
    CHECK(level.player->position.y == 64);
}

TEST_CASE("a stick means up or down only from near the diagonal on") {
    const float degrees = GENERATE(10.0F, 28.0F, 38.0F, 45.0F, 90.0F);
    const bool counts = degrees >= 45;
    glm::vec2 stick{std::cos(glm::radians(degrees)) * GENERATE(-1.0F, 1.0F), std::sin(glm::radians(degrees))};
    Level level({"     ", "  P  ", "-----", "     "});
    level.scene.add_system("Stick", Pass::gather, [&](Scene&) { level.player->get<Intent>().move = stick; });
    SECTION("to drop through a platform, and not jump") {
        level.hold("jump", 6);
        CHECK((counts ? level.player->position.y > 32 : level.player->position.y < 32));
    }
    SECTION("to take hold of a ladder") {
        const bool up = GENERATE(false, true);
        if (up) stick.y = -stick.y;
        level.scene.singleton<TileGrid>().set({2, up ? 1 : 2}, {.ladder = true});
        level.step();
        CHECK(level.player->get<Climber>().climbing == counts);
    }
}

TEST_CASE("a climber jumps off a ladder, also with up held") {
    Level level({" H", " H", " H", " H", " H", "PH", "##"});
    level.player->teleport({24, 96, 0});
    level.press("up");
    level.step(10);
    level.press("jump");
    CHECK(level.rise(10) > 30);
    CHECK_FALSE(level.player->get<Climber>().climbing);
}

TEST_CASE("a game adds a dash with one small system") {
    Level level({"P         ", "#         "});
    level.scene.add_system("Dash", Pass::controller, [](Scene& scene) {
        scene.each<const Intent, const Facing, Without<Maneuver>>(
            [](Entity& entity, const Intent& intent, const Facing& facing) {
                if (intent.attack.pressed)
                    entity.set<Maneuver>({.velocity = facing.direction * 300.0F, .seconds = 0.2F, .clip = "dash"});
            });
    });
    level.press("attack");
    level.step(1);
    level.hold("left", 11);
    CHECK(level.player->position.x == Approx(68));
    CHECK(level.player->position.y == 16);
    level.step(10);
    CHECK_FALSE(level.player->has<Maneuver>());
    CHECK(level.player->position.y > 20);
}

TEST_CASE("a spring throws a jumper to its height, with no button held") {
    Level level({"P   ", "####"});
    const int& throws = level.count<Sprung>();
    level.spawn("spring", {8, 16}, {{"height", 90}});
    CHECK(level.rise(40) == Approx(90).margin(0.5));
    CHECK(throws == 1);
}

TEST_CASE("the player pushes a crate into a hole, and rides a platform") {
    Level level({"P       ", "### ####", "########"});
    Entity& crate = level.spawn("crate", {28, 16});
    level.hold("right", 80);
    CHECK(crate.position.y == 32);

    level.spawn("platform", {200, 23}, {{"dx", 40}, {"dy", -20}, {"wait", 0.5}});
    level.player->teleport({200, 16, 0});
    level.body().velocity = {};
    level.step(110);
    CHECK(level.player->position.x == Approx(240).margin(0.02));
    CHECK(level.player->position.y == Approx(-4).margin(0.02));
}

} // namespace septet::platformer
