#include "released.hpp"

#include <septet/survivors.hpp>

namespace septet::test {
namespace {

TEST_CASE("a horde game's prefab file, tuning and scene file open") {
    Genre<survivors::SurvivorsBundle> game("survivors");
    CHECK(game.spawn("sprinter").get<survivors::Hunter>().speed == 90);
    CHECK(game.spawn("big_gem").get<survivors::Gem>().experience == 9);
    CHECK(game.spawn("player").get<survivors::Survivor>().speed == 99);

    game.read("survivors.scene.json");
    game.named("player").disable<survivors::Arsenal>();
    game.named("gem").teleport(game.named("player").position);
    step(game.scene(), 60);
    CHECK(game.scene().find_named("enemy") == nullptr); // the shot that was in flight has hit
    CHECK(game.named("player").get<survivors::Learner>().experience >= 1);
}

} // namespace
} // namespace septet::test
