#include "released.hpp"

#include <septet/platformer.hpp>

namespace septet::test {
namespace {

TEST_CASE("a platformer's save keeps its tally, whose coins go into the inventory once") {
    std::vector<std::string> warnings;
    Scene scene(with_save("platformer.save.json", warnings));
    scene.add_bundle<platformer::PlatformerBundle>();
    REQUIRE(load_game(scene, "platformer"));
    CHECK(scene.session<platformer::Tally>().coins == 12);
    CHECK(scene.session<platformer::Tally>().deaths == 1);
    step(scene, 2);
    REQUIRE(props::take(scene, "coin", 5));
    save_game(scene, "platformer");
    REQUIRE(load_game(scene, "platformer"));
    step(scene, 2);
    CHECK(scene.session<props::Inventory>().count("coin") == 7);
    CHECK(scene.session<platformer::Tally>().coins == 12);
}

TEST_CASE("a platformer's prefab file, tuning and scene file open") {
    Genre<platformer::PlatformerBundle> game("platformer");
    CHECK(game.spawn("tough").get<platformer::Stompable>().stomps == 3);
    CHECK_FALSE(game.spawn("harmless").owns<platformer::Hazard>());
    CHECK(game.spawn("first_flag").get<platformer::Checkpoint>().active);
    CHECK(game.scene().singleton<motion::MotionSettings>().max_fall_speed == 250);
    CHECK(game.spawn("player").get<platformer::Jumper>().height == 70);
    CHECK(game.spawn("player").get<combat::Mortal>().seconds == 2);
    CHECK(game.spawn("player").get<combat::Defense>().grace == 3);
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
    CHECK(game.scene().session<props::Inventory>().count("coin") == 1);

    Entity& hero = game.named("player");
    game.scene().spawn_prefab("hazard", hero.position + glm::vec3(0, 8, 0), {{"size", Value::List{32, 64}}});
    step(game.scene(), 3);
    CHECK(hero.has<combat::Dying>());
    step(game.scene(), 42);
    CHECK_FALSE(hero.has<combat::Dying>());
    CHECK(glm::distance(hero.position, glm::vec3(100, 50, 0)) < 3);
}

} // namespace
} // namespace septet::test
