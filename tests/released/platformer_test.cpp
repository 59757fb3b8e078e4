#include "released.hpp"

#include <septet/platformer.hpp>

namespace septet::test {
namespace {

TEST_CASE("a platformer's save keeps its tally") {
    std::vector<std::string> warnings;
    Scene scene(with_save("platformer.save.json", warnings));
    scene.add_bundle<platformer::PlatformerBundle>();
    REQUIRE(load_game(scene, "platformer"));
    CHECK(scene.session<platformer::Tally>().coins == 12);
    CHECK(scene.session<platformer::Tally>().deaths == 1);
}

TEST_CASE("a platformer's prefab file, tuning and scene file open") {
    Genre<platformer::PlatformerBundle> game("platformer");
    CHECK(game.spawn("tough").get<platformer::Stompable>().stomps == 3);
    CHECK_FALSE(game.spawn("harmless").owns<platformer::Hazard>());
    CHECK(game.spawn("first_flag").get<platformer::Checkpoint>().active);
    CHECK(game.scene().singleton<motion::MotionSettings>().max_fall_speed == 250);
    CHECK(game.spawn("player").get<platformer::Jumper>().height == 70);
    game.spawn("ruby");
    step(game.scene(), 3);
    CHECK(game.scene().session<platformer::Tally>().coins == 5);
    CHECK(game.scene().session<Flags>().is_set("ruby"));

    game.read("platformer.scene.json");
    game.named("coin").teleport(game.named("player").position);
    step(game.scene(), 3);
    CHECK(game.scene().session<platformer::Tally>().coins == 1);
    CHECK_FALSE(game.named("dead").has<motion::Body>());
    step(game.scene(), 60);
    CHECK(game.named("dead").has<motion::Body>());
}

} // namespace
} // namespace septet::test
