#include "game.hpp"

#include <support/pictures.hpp>

namespace septet::level3d::test {
namespace {

/// How far a ray gets before it meets a collider, and a picture. Both are 99 if it meets nothing.
glm::vec2 reach(Game& game, glm::vec3 from, glm::vec3 to) {
    const auto solid = bullet::cast(*game.scene, Ray3D{from, to});
    const auto seen = polygon::pick(*game.scene, Ray3D{from, to});
    return {solid ? glm::distance(from, solid->point) : 99, seen ? glm::distance(from, seen->point) : 99};
}

void check_reach(Game& game, glm::vec3 from, glm::vec3 to, float solid, float seen) {
    INFO("from " << from.x << ", " << from.y << ", " << from.z);
    const glm::vec2 found = reach(game, from, to);
    CHECK(found.x == Approx(solid).margin(0.05));
    CHECK(found.y == Approx(seen).margin(0.01));
}

} // namespace

TEST_CASE("scenery collides where it is seen, however it is scaled, mirrored or sheared") {
    Game game;
    game.open("shapes.glb");
    CHECK(game.warnings.empty());
    check_reach(game, {-12, 0.5F, 3}, {-12, 0.5F, -3}, 2.5F, 2.5F);
    check_reach(game, {-8, 1.5F, 3}, {-8, 1.5F, -3}, 1.5F, 1.5F);
    check_reach(game, {-2, 0.5F, 0}, {-6, 0.5F, 0}, 1, 1);
    check_reach(game, {-4, 3, 0}, {-4, 0.5F, 0}, 2, 2);
    const float corner = 3 - std::numbers::sqrt2_v<float>;
    check_reach(game, {3, 0.5F, 0}, {0, 0.5F, 0}, corner, corner);
}

TEST_CASE("a name's ending decides what collides and what is seen, also in Blender's copies") {
    Game game;
    game.open("shapes.glb");
    for (const float x : {4.0F, 8.0F}) check_reach(game, {x, 0.5F, 3}, {x, 0.5F, -3}, 2.5F, 99);
    for (const float x : {12.0F, 16.0F}) check_reach(game, {x, 0.5F, 3}, {x, 0.5F, -3}, 99, 2.5F);
}

TEST_CASE("linked duplicates share their model and their collision") {
    Game game;
    game.open("shapes.glb");
    const Entity& first = game.named("Plain");
    const Entity& copy = game.named("Plain.001");
    CHECK(first.get<polygon::Visual>().model.get() == copy.get<polygon::Visual>().model.get());
    CHECK(first.get<bullet::Collider>().geometry.get() == copy.get<bullet::Collider>().geometry.get());
}

TEST_CASE("a character whose transform was never applied stands upright, as large as it looks") {
    Game game;
    game.open("shapes.glb");
    Entity& figure = game.named("Lying");
    CHECK(figure.get<bullet::Collider>().size.y == Approx(1.8F).margin(0.01));
    CHECK(glm::distance(figure.position, glm::vec3(8, 0, -8)) < 0.01F);
    check_reach(game, {8, 3, -8}, {8, 1, -8}, 1.2F, 1.2F);
}

TEST_CASE("properties name other nodes, as objects and as text, and the scene's own set scene components") {
    Game game;
    game.open("house.glb");
    CHECK(game.all_warnings().empty());
    CHECK(game.named("Pointer").get<combat::Chase>().target == game.named("Guard").id());
    CHECK(game.named("Pointer").get<Attentive>().user == game.named("Lever").id());
    CHECK(game.player().get<combat::Health>().max == 4);
    CHECK_FALSE(game.scene->singleton<polygon::Fog>().enabled);
    CHECK(game.scene->find_named("Handle") == nullptr);
    CHECK(game.named("Gate").get<polygon::ModelNodes>().nodes.size() == 2);
}

TEST_CASE("each mistake in a level is told of, with its node and the nearest name") {
    Game game;
    game.open("mistakes.glb");
    const std::string told = game.all_warnings();
    CHECK_THAT(told, mentions(R"(mistakes.glb: node "Typo")") && mentions(R"(did you mean "chest"?)"));
    CHECK_THAT(told, mentions(R"(node "Box")") && mentions(R"(did you mean "count"?)"));
    CHECK_THAT(told, mentions(R"(node "Key")") && mentions(R"(did you mean "class"?)"));
    CHECK_THAT(told, mentions(R"(node "Number")") && mentions("String"));
    CHECK_THAT(told, mentions("mistakes.glb: it has no player"));
    CHECK(game.named("Typo").has<polygon::Visual>());
}

TEST_CASE("a start with no floor is told of, and the fall ends the game") {
    Game game;
    game.open("floorless.glb");
    CHECK_THAT(game.all_warnings(), mentions(R"(floorless.glb: node "Start": there is no floor under it)"));
    bool over = false;
    game.scene->on<flow::GameOver>([&](const flow::GameOver&) { over = true; });
    game.wait(180);
    CHECK(over);
}

TEST_CASE("a scene without the bundle names it") {
    Scene scene({.files = Game::levels()});
    scene.add_bundle<maps::MapsBundle>();
    CHECK_THAT(error_of([&] { maps::load(scene, "yard.glb"); }), mentions("yard.glb: a 3D level needs level3d"));
}

TEST_CASE("a level's camera shows its lamp as bright as Blender does, and a wall stops the light") {
    Game game;
    game.open<LevelBundle>("lit.glb");
    CHECK(game.warnings.empty());
    game.scene->singleton<polygon::Picture3D>() = {.effects = {}, .tone_mapping = ToneMapping::linear};
    const Image picture = picture_of(*game.scene);
    const auto level_at = [&](float x) { return picture.at({160 + static_cast<int>(x * 40), 90}).g; };
    // Measured in Blender 3.4's Cycles, with the Standard view.
    CHECK(level_at(0) == Approx(189).margin(12));
    CHECK(level_at(-2) == Approx(118).margin(12));
    CHECK(level_at(2) < 4);
}

TEST_CASE("a level that is saved again is built anew round the player, and a broken one changes nothing") {
    Game game;
    game.open("house.glb");
    game.use("Lever");
    const glm::vec3 stood = game.player().position;
    const std::size_t entities = game.scene->count<Extent>();

    game.files->write("house.glb", game.files->read("house-edited.glb"));
    game.scene->assets().reload_changed();
    game.wait(3);
    CHECK(game.named("Box").position.x == Approx(-6));
    CHECK(glm::distance(game.player().position, stood) < 0.01F);
    CHECK(game.scene->count<Extent>() == entities);
    CHECK(game.named("Lever").get<props::Switch>().on);

    game.files->write("house.glb", game.files->read("house-edited.glb").substr(0, 900));
    game.scene->assets().reload_changed();
    game.wait(3);
    CHECK(game.named("Box").position.x == Approx(-6));
    CHECK(glm::distance(game.player().position, stood) < 0.01F);
}

} // namespace septet::level3d::test
