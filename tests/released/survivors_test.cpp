#include "released.hpp"

#include <septet/survivors.hpp>

namespace septet::test {
namespace {

TEST_CASE("a horde game's prefab file, tuning and scene file open") {
    Genre<survivors::SurvivorsBundle> game("survivors");
    CHECK(game.spawn("sprinter").get<survivors::Mover>().speed == 90);
    CHECK(game.spawn("big_gem").get<survivors::Gem>().experience == 9);
    CHECK(game.spawn("player").get<survivors::Mover>().speed == 99);
    CHECK(game.spawn("player").get<props::Magnet>().radius == 50);

    game.read("survivors.scene.json");
    game.named("player").disable<survivors::Arsenal>();
    game.named("gem").teleport(game.named("player").position);
    step(game.scene(), 60);
    CHECK(game.scene().find_named("enemy") == nullptr); // the shot that was in flight has hit
    CHECK(game.named("player").get<survivors::Learner>().experience >= 1);
    game.named("player").get<combat::Health>().current = 50;
    game.named("food").teleport(game.named("player").position + glm::vec3(0, 20, 0));
    step(game.scene(), 30);
    CHECK(game.named("player").get<combat::Health>().current == 75);
}

TEST_CASE("a horde game's scene file plays on with a blade in orbit and a hunter on its way") {
    Value file = parse_json(released("survivors.scene.json"), "survivors.scene.json");
    Value& missile = *file.find("entities")->as_list().back().find("components")->find("Missile");
    missile.set("orbits", true);
    missile.find("stats")->set("range", 30);
    Scene scene;
    scene.add_bundle<survivors::SurvivorsBundle>();
    read_scene(scene, file, "survivors.scene.json");
    scene.find_named("player")->disable<survivors::Arsenal>();
    step(scene, 30);
    REQUIRE(scene.count<combat::Orbit>() == 1);
    CHECK(glm::distance(scene.first<combat::Orbit>()->position, glm::vec3(120, 45, 0)) == Approx(30));
    CHECK(scene.find_named("enemy")->position.x == Approx(239.07 - 14).margin(0.5));
}

TEST_CASE("a horde game's prefabs that are written from nothing still hunt, teach and heal") {
    Scene scene(with_files({{"prefabs.json", R"({"prefabs": {
        "rat": {"components": {"Hunter": {"speed": 60}, "Body": {}, "Facing": {}}},
        "pearl": {"components": {"Gem": {"experience": 3, "health": 7, "speed": 0}}},
        "bead": {"components": {"Gem": {}}},
        "dart": {"base": "missile", "components": {"Missile": {"weapon": "shot"}}}}})"}}));
    scene.add_bundle<survivors::SurvivorsBundle>();
    scene.singleton<survivors::Rules>().waves.clear();
    load_prefabs(scene, "prefabs.json");
    Entity& player = *scene.spawn_prefab("player");
    player.get<combat::Health>().current = 50;
    const Entity& rat = *scene.spawn_prefab("rat", {100, 0, 0});
    for (const char* prefab : {"pearl", "bead", "dart"}) scene.spawn_prefab(prefab);
    step(scene, 30);
    CHECK(rat.position.x == Approx(70));
    CHECK(player.get<survivors::Learner>().experience == 4);
    CHECK(player.get<combat::Health>().current == 57);
}

} // namespace
} // namespace septet::test
