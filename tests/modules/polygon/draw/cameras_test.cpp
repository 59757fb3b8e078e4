#include "stage.hpp"

namespace septet::polygon::staged {

TEST_CASE("an orbit camera turns by the stick, by the mouse while it drags, and zooms, within its limits") {
    Stage stage;
    Input& input = stage.scene.input();
    const auto& camera = stage.scene.singleton<Camera3D>();
    auto& orbit = stage.scene.spawn({1, 0, 0}).add<OrbitCamera>(
        {.distance = 5, .pitch = 0, .offset = {0, 2, 0}, .controls = {.stick_speed = quarter_turn}});
    stage.scene.step();
    CHECK(camera.cut);
    CHECK(alike(camera.target, {1, 2, 0}));
    CHECK(alike(camera.position, {1, 2, 5}));

    input.set_axis("aim", {1, 0});
    test::step(stage.scene, 60);
    CHECK(alike(camera.position, {-4, 2, 0})); // it has turned right, to look along +x
    input.set_axis("aim", {0, 0});

    input.set_axis("look", {0, 20});
    stage.scene.step();
    CHECK(orbit.pitch == 0);
    input.press("turn_camera");
    stage.scene.step();
    CHECK(orbit.pitch == Approx(0.1));
    input.feed(device::WheelTurned{{0, -1}});
    test::step(stage.scene, 60);
    CHECK(orbit.pitch == orbit.max_pitch);
    CHECK(orbit.distance == Approx(5 / 1.12));
    input.set_axis("zoom", {0, -1});
    test::step(stage.scene, 60);
    CHECK(orbit.distance == orbit.min_distance);
}

TEST_CASE("a game with no such camera gets no new bindings") {
    Stage stage;
    stage.scene.spawn().add<FollowCamera>();
    stage.scene.step();
    CHECK((stage.scene.input().bindings() == Bindings::defaults()));
}

TEST_CASE("under a turned camera, up walks away from it") {
    Stage stage;
    Entity& hero = stage.scene.spawn();
    hero.add<Player>();
    const auto& intent = hero.add<Intent>();
    auto& orbit = hero.add<OrbitCamera>({.yaw = quarter_turn});
    stage.scene.input().press("up");
    test::step(stage.scene, 2);
    CHECK(stage.scene.singleton<Camera3D>().position.x > 5);
    CHECK(alike({intent.move, 0}, {-1, 0, 0}));
    orbit.steers = false;
    stage.scene.step();
    CHECK(intent.move == glm::vec2(0, -1));
}

TEST_CASE("the stick that turns a steering camera does not also aim") {
    Stage stage;
    Entity& hero = stage.scene.spawn();
    hero.add<Player>();
    const auto& intent = hero.add<Intent>();
    auto& orbit = hero.add<OrbitCamera>();
    stage.scene.input().set_axis("aim", {1, 0});
    test::step(stage.scene, 2);
    CHECK((orbit.yaw < 0 && intent.aim == glm::vec2(0)));
    orbit.controls.stick_speed = 0;
    stage.scene.step();
    CHECK(intent.aim == glm::vec2(1, 0));
}

TEST_CASE("an orbit camera comes in front of a wall but not of a coin, and eases back out") {
    Stage stage;
    const auto& camera = stage.scene.singleton<Camera3D>();
    stage.show({}, {.size = {1, 3, 1}}).add<OrbitCamera>({.pitch = 0, .wall_size = 2});
    stage.show({0, 0, 2}, {});
    Entity& wall = stage.show({0, 0, 4.5F}, {.size = {5, 5, 1}});
    stage.scene.step();
    CHECK(alike(camera.position, {0, 0, 3.7F}));
    wall.terminate();
    stage.scene.step();
    CHECK(camera.position.z < 4.2F);
    test::step(stage.scene, 200);
    CHECK(alike(camera.position, {0, 0, 8}));
}

TEST_CASE("a follow camera trails its entity, swings behind it, and cuts at a teleport") {
    Stage stage;
    const auto& camera = stage.scene.singleton<Camera3D>();
    Entity& car = stage.scene.spawn();
    auto& follow = car.add<FollowCamera>({.from = {0, 2, 6}, .lag_seconds = 0.5F});
    stage.scene.step();
    car.position.x = 10;
    test::step(stage.scene, 30);
    CHECK(alike(camera.position, {6.321F, 2, 6}));
    CHECK_FALSE(camera.cut);

    follow.behind = true;
    car.add(Orientation::facing({1, 0, 0}));
    car.teleport({50, 0, 0});
    stage.scene.step();
    CHECK(camera.cut);
    CHECK(alike(camera.position, {44, 2, 0}));
}

TEST_CASE("a first-person camera looks by the mouse, and neither sees nor picks its own body") {
    Stage stage;
    const auto& camera = stage.scene.singleton<Camera3D>();
    auto& eyes = stage.show({}, {.size = glm::vec3(3), .color = red}, {.unlit = true, .double_sided = true})
                     .add<FirstPersonCamera>({.offset = {0, 1, 0}});
    const Entity& ahead = stage.show({0, 1, -5}, {.color = green});
    stage.take();
    CHECK(camera.position == glm::vec3(0, 1, 0));
    CHECK(stage.picture.at({32, 32}) == green);
    CHECK(stage.count(red) == 0);
    CHECK(pick(stage.scene, glm::vec2(32, 32)).value().entity == ahead.id());

    stage.scene.input().set_axis("look", {40, -4000});
    stage.scene.step();
    CHECK(eyes.yaw == Approx(-0.1));
    CHECK(eyes.pitch == Approx(-1.55));
    CHECK(camera.target.x > 0);
    CHECK(camera.target.y > 4);
}

} // namespace septet::polygon::staged
