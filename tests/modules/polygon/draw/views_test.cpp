#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("in split screen each player sees through their own camera, and turns only that") {
    Stage stage;
    Scene& scene = stage.scene;
    scene.singleton<SplitScreen>().enabled = true;
    scene.singleton<Camera3D>().flat_height = 0;
    Entity& first = stage.show({}, {.size = glm::vec3(4), .color = red});
    first.add<FirstPersonCamera>({.offset = {}});
    Entity& second = stage.show({0, 0, -6}, {.color = green});
    second.add<OrbitCamera>({.distance = 3, .yaw = 2 * quarter_turn, .pitch = 0});
    for (int index = 0; Entity * player : {&first, &second}) {
        player->add<Player>({index++});
        player->add<Intent>();
    }
    stage.take();
    CHECK((stage.picture.at({15, 32}) == green && stage.picture.at({15, 20}) == black));
    CHECK((stage.picture.at({48, 32}) == green && stage.picture.at({48, 15}) == red));
    CHECK(pick(scene, glm::vec2(15, 32)).value().entity == second.id());
    CHECK(pick(scene, glm::vec2(48, 15)).value().entity == first.id());

    for (const int player : {0, 1}) scene.input().set_axis("move", {0, -1}, player);
    scene.step();
    CHECK((first.get<Intent>().move.y == Approx(-1) && second.get<Intent>().move.y == Approx(1)));
    scene.input().set_axis("aim", {1, 0}, 1);
    scene.step();
    CHECK((first.get<FirstPersonCamera>().yaw == 0 && second.get<OrbitCamera>().yaw < 3.12F));
}

TEST_CASE("a monitor in 3D shows what its viewport sees, and must not be in its sight") {
    Stage stage;
    Scene& scene = stage.scene;
    const Asset<Texture> picture =
        scene.assets().make<Texture>("monitor", [] { return Texture(Image({16, 16}, blue)); });
    stage.show({}, {.size = {2, 2, 0.1F}}, {.texture = picture, .unlit = true});
    Entity& watched = stage.show({50, 0, 0}, {.size = glm::vec3(4), .color = red});
    Entity& camera = scene.spawn();
    camera.add<Viewport>({.texture = picture, .follows = watched.id()});
    camera.add<FollowCamera>({.from = {0, 0, 4}});
    stage.take();
    CHECK((stage.at(0, 0) == red && stage.at(1.5F, 0) == black));
    CHECK(scene.singleton<Camera3D>().position == glm::vec3(0, 0, 10));

    watched.teleport({0, 0, -1});
    CHECK_THAT(error_of([&] { stage.take(); }), mentions("draws its own picture"));
}

} // namespace septet::polygon::staged
