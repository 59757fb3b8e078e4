#include "level.hpp"

namespace septet::platformer {
namespace {

/// A shaft three tiles wide and twenty high.
Level shaft() {
    std::vector<std::string> rows(20, "#...#");
    rows.emplace_back("#.P.#");
    rows.emplace_back("#####");
    return Level(rows);
}

TEST_CASE("a wall jumper slides down a wall only while it steers into it") {
    Level level = shaft();
    level.player->add<WallJumper>();
    level.player->teleport({58, 40, 0});
    level.hold("right", 40);
    CHECK(level.player->get<WallJumper>().sliding);
    CHECK(level.body().velocity.y == WallJumper{}.slide_speed);
    level.step(10);
    CHECK_FALSE(level.player->get<WallJumper>().sliding);
    CHECK(level.body().velocity.y > 3 * WallJumper{}.slide_speed);
}

TEST_CASE("wall jumps climb a shaft that plain jumps cannot") {
    Level level = shaft();
    const bool able = GENERATE(false, true);
    if (able) level.player->add<WallJumper>();
    const int& jumps = level.count<Jumped>();
    const float floor = level.player->position.y;
    level.press("jump");
    for (int leg = 0; leg < 6; ++leg) {
        const char* way = leg % 2 == 0 ? "right" : "left";
        level.press(way);
        level.until([&] { return level.body().blocked.x == (leg % 2 == 0 ? 1 : -1); });
        level.release(way);
        level.release("jump");
        level.press("jump");
        level.step(3);
    }
    CHECK((floor - level.player->position.y > 150) == able);
    if (able) CHECK(jumps == 7);
}

} // namespace
} // namespace septet::platformer
