#include "level.hpp"

namespace septet::platformer {

TEST_CASE("a player who passes within a step takes a coin, lights a checkpoint and reaches the goal") {
    Level level({"P           ", "############"});
    level.spawn("coin", {40, 16});
    const Entity& checkpoint = level.spawn("checkpoint", {70, 16});
    level.spawn("goal", {100, 16});
    level.step();
    level.body().drift.x = 9000;
    level.step();
    CHECK(level.scene.session<Tally>().coins == 1);
    CHECK(checkpoint.get<Checkpoint>().active);
    CHECK(level.scene.session<Flags>().is_set("won"));
}

TEST_CASE("a player who passes a hazard, spikes or a pit within a step is killed") {
    const std::string row = GENERATE("P           ", "P   ^       ", "P   O       ");
    Level level({row, "############"});
    if (row[4] == ' ') level.spawn("hazard", {70, 16});
    level.step();
    level.body().drift.x = 9000;
    level.step();
    CHECK(level.player->has<combat::Dying>());
}

} // namespace septet::platformer
