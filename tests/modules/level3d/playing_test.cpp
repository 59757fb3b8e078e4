#include "game.hpp"

namespace septet::level3d::test {

TEST_CASE("the player starts facing as its node does, and a wall stops it, under either camera") {
    Game game;
    const bool first_person = GENERATE(true, false);
    first_person ? game.open("house.glb") : game.open<ThirdPersonBundle>("house.glb");
    CHECK(game.player().has<polygon::FirstPersonCamera>() == first_person);
    game.hold("up", 90);
    CHECK(game.player().position.x == Approx(0).margin(0.01));
    CHECK(game.player().position.z == Approx(0.2F).margin(0.15));
    const auto& camera = game.scene->singleton<Camera3D>();
    CHECK(camera.target.z < camera.position.z);
}

TEST_CASE("a door stays shut without its key, and once it is open a guard comes through it") {
    Game game;
    game.open("house.glb");
    const glm::vec3 south(4, 0, 4);
    const glm::vec3 north(4, 0, -6);
    CHECK_FALSE(navigation::find_path(*game.scene, north, south));
    game.use("Gate");
    CHECK_FALSE(game.named("Gate").get<props::Door>().open.value_or(false));

    game.use("Box");
    game.wait(30);
    CHECK(game.count("key") == 1);
    game.use("Gate");
    game.wait(40);
    CHECK(game.count("key") == 0);
    CHECK(std::abs(game.named("Gate").get<polygon::Visual>().offset.x) > 1.5F);

    game.named("Guard").get<combat::Chase>().target = game.player().id();
    game.named("Guard").remove<combat::Aggro>();
    game.player().teleport({4, 0, 2});
    game.wait(400);
    CHECK(game.named("Guard").position.z > 0);
    CHECK(game.player().get<combat::Health>().current < 4);
}

TEST_CASE("switches, pickups, triggers and people do as in a map") {
    Game game;
    game.open("house.glb");
    game.use("Lever");
    CHECK(game.is_set("pulled"));
    game.player().teleport(game.named("Purse").position);
    game.wait(5);
    CHECK(game.count("coin") == 7);
    game.player().teleport({-12, 0, 4});
    game.wait(5);
    CHECK(game.is_set("stepped"));
    game.use("Porter");
    CHECK(story::busy(*game.scene));
}

TEST_CASE("shots go where the camera looks, and an enemy with a flag stays dead") {
    Game game;
    game.open("house.glb");
    game.named("Guard").remove<combat::Wander>();
    game.player().teleport(game.named("Guard").position + glm::vec3(0, 0, 5));
    game.hold("attack", 150);
    CHECK(game.is_set("beaten"));
    maps::load(*game.scene, "house.glb");
    game.wait(3);
    CHECK(game.scene->find_named("Guard") == nullptr);
}

TEST_CASE("exits lead to another level and back, where the player faces as the spawn does") {
    Game game;
    game.open("house.glb");
    game.use("Box");
    game.wait(30);
    const EntityId player = game.player().id();
    game.player().teleport({16, 0, 6});
    game.hold("up", 18);
    game.wait(50);
    CHECK(game.scene->find_named("Wall") == nullptr);
    CHECK(glm::distance(game.player().position, glm::vec3(2, 0, -3)) < 0.05F);
    CHECK(game.scene->singleton<polygon::Fog>().enabled);

    game.player().teleport({-4, 0, 2});
    game.hold("up", 18);
    game.wait(50);
    CHECK(game.player().id() == player);
    CHECK(game.scene->count<Player>() == 1);
    CHECK(game.named("Box").get<props::Chest>().open);
    game.hold("up", 12);
    CHECK(game.player().position.x > 16.3F);
    CHECK(game.player().position.z == Approx(8).margin(0.01));
    CHECK(game.all_warnings().empty());
}

TEST_CASE("a game can start on any node") {
    Game game;
    game.open("yard.glb", {.spawn = "Gateway"});
    CHECK(glm::distance(game.player().position, glm::vec3(2, 0, -3)) < 0.05F);
}

TEST_CASE("a checkpoint's save goes on at that place, with what was opened and taken") {
    Game game;
    game.open("house.glb");
    game.scene->singleton<flow::MenuSettings>().save_slot = "one";
    game.use("Box");
    game.wait(30);
    game.use("Shrine");
    const glm::vec3 rested = game.player().position;

    Scene later(game.scene->services());
    new_game(later);
    later.add_bundle<FirstPersonBundle>();
    later.prefabs().add("pointer", [](Entity&) {});
    REQUIRE(load_game(later, "one"));
    REQUIRE(maps::resume(later));
    step(later, 3);
    CHECK(glm::distance(later.first<Player>()->position, rested) < 0.05F);
    CHECK(later.session<props::Inventory>().count("key") == 1);
    CHECK(later.find_named("Box")->get<props::Chest>().open);
    CHECK(later.find_named("Shrine")->get<flow::SavePoint>().lit);
}

TEST_CASE("a level's scene is written and read back whole") {
    Game game;
    game.open("shapes.glb");
    Scene copy({.files = game.files});
    copy.add_bundle<FirstPersonBundle>();
    read_scene(copy, write_scene(*game.scene), "scene.json");
    step(copy, 30);
    CHECK(copy.first<Player>()->position.y == Approx(0).margin(0.05));
    CHECK(bullet::cast(copy, Ray3D{{-2, 0.5F, 0}, {-6, 0.5F, 0}}));
}

} // namespace septet::level3d::test
