#include "house.hpp"

#include <septet/props.hpp>

namespace septet::navigation {

using bullet::Collider;
using bullet::Shape;

TEST_CASE_METHOD(House, "a path goes through a doorway, and keeps an agent's radius from the wall") {
    wall_with_doorway(5);
    CHECK_FALSE(connects({-4, 0, 0}, {4, 0, 0}));
    step();
    const auto path = find_path(scene, {-4, 0, 0}, {4, 0, 0});
    REQUIRE(path);
    REQUIRE(path->size() >= 2);
    CHECK(path->back() == about({4, 0, 0}, 0.1F));
    const glm::vec3 furthest = std::ranges::max(*path, {}, [](glm::vec3 point) { return point.z; });
    CHECK(furthest.z == Approx(4.9).margin(0.15));
    CHECK(find_path(scene, {-4, 0, 0}, {-4, 0, 0})->size() == 1);
    CHECK_FALSE(connects({-4, 0, 0}, {40, 0, 0}));
}

TEST_CASE_METHOD(House, "a solid of any shape is walked round") {
    const Asset<bullet::Geometry> pyramid = bullet::pyramid(scene);
    const std::array colliders{
        Collider{.size = {2, 2, 2}},
        Collider{.size = {2, 2, 2}, .shape = Shape::sphere},
        Collider{.size = {2, 4, 2}, .shape = Shape::capsule},
        Collider{.size = {2, 2, 2}, .shape = Shape::cylinder},
        Collider{.size = {1, 6, 1}, .shape = Shape::hull, .geometry = pyramid},
        Collider{.size = {1, 6, 1}, .shape = Shape::mesh, .geometry = pyramid},
        Collider{.parts = {{.size = {1, 2, 1}, .center = {0, 0, -0.5F}}, {.size = {1, 2, 1}, .center = {0, 0, 0.5F}}}}};
    for (const Collider& collider : colliders) {
        INFO("collider " << &collider - colliders.data());
        Entity& rock = scene.spawn({3, 0, 3});
        rock.add(collider);
        rock.add<bullet::Solid>();
        step();
        const auto path = find_path(scene, {0, 0, 3}, {6, 0, 3});
        REQUIRE(path);
        float aside = 0;
        for (const glm::vec3 point : *path) aside = std::max(aside, std::abs(point.z - 3));
        CHECK(aside == Approx(1.3).margin(0.25));
        rock.terminate();
    }
    step();
    CHECK(find_path(scene, {0, 0, 3}, {6, 0, 3})->size() == 1);
}

TEST_CASE_METHOD(House, "the settings say what an agent can climb and pass") {
    auto& settings = scene.singleton<NavigationSettings>();
    SECTION("a step") {
        solid({4, 0.25F, 0}, {4, 0.5F, 4});
        step();
        CHECK_FALSE(connects({}, {4, 0.5F, 0}));
        settings.step_height = 0.6F;
        step();
        CHECK(connects({}, {4, 0.5F, 0}));
    }
    SECTION("a slope") {
        solid({3, 0, 0}, {8, 0.1F, 3}, Orientation::turned(0.6F, {0, 0, 1}));
        const glm::vec3 top(3 + 3.5F * std::cos(0.6F), 3.5F * std::sin(0.6F), 0);
        step();
        CHECK(find_path(scene, {}, top).value().back() == about(top, 0.25F));
        settings.max_slope = 0.5F;
        step();
        CHECK(nearest_point(scene, top).value().y < 0.2F);
    }
    SECTION("a doorway") {
        wall_with_doorway(0);
        solid({0, 2.5F, 0}, {0.2F, 1, 1});
        step();
        CHECK(connects({-4, 0, 0}, {4, 0, 0}));
        settings = GENERATE(NavigationSettings{.agent_radius = 0.6F}, NavigationSettings{.agent_height = 2.2F});
        step();
        CHECK_FALSE(connects({-4, 0, 0}, {4, 0, 0}));
    }
    SECTION("a layer") {
        solid({0, 1.5F, 0}, {0.2F, 3, 20}).get<Collider>().layer = bullet::layer::custom(0);
        settings.blocked_by = bullet::layer::walls;
        step();
        CHECK(connects({-4, 0, 0}, {4, 0, 0}));
    }
}

TEST_CASE_METHOD(House, "a floor counts whichever way its triangles are wound") {
    floor.terminate();
    Entity& paving = scene.spawn();
    paving.add<Collider>({.size = {0.1F, 1, 0.1F}, .shape = Shape::mesh, .geometry = bullet::paving(scene)});
    paving.add(Orientation::turned(GENERATE(0.0F, 3.14159F), {1, 0, 0}));
    paving.add<bullet::Solid>();
    step();
    CHECK(nearest_point(scene, {1, 1, 1}).value() == about({1, 0, 1}, 0.1F));
    CHECK_FALSE(nearest_point(scene, {6, 0, 6}));
}

TEST_CASE_METHOD(House, "a point in the air belongs to the storey below it") {
    upper_storey();
    step();
    CHECK(nearest_point(scene, {-4, 1.9F, 0}).value() == about({-4, 0, 0}, 0.1F));
    CHECK(nearest_point(scene, {-4, 3, 0}).value() == about({-4, 3, 0}, 0.1F));
    CHECK(nearest_point(scene, {-4, 30, 0}).value() == about({-4, 3, 0}, 0.1F));
    CHECK(connects({-4, 0, 0}, {-4, 3, 0}));
}

TEST_CASE_METHOD(House, "a solid is out of the mesh while it moves, and back when it rests") {
    Entity& wall = solid({0, 1.5F, 0}, {0.2F, 3, 20});
    step(40);
    wall.position.x = 6;
    step();
    CHECK(connects({-4, 0, 0}, {4, 0, 0}));
    CHECK_FALSE(connects({-4, 0, 0}, {7, 0, 0}));
    wall.position.x -= 0.01F;
    step();
    CHECK(connects({-4, 0, 0}, {7, 0, 0}));
    step(32);
    CHECK_FALSE(connects({-4, 0, 0}, {7, 0, 0}));
    wall.disable<bullet::Solid>();
    step();
    CHECK(connects({-4, 0, 0}, {7, 0, 0}));
}

TEST_CASE_METHOD(House, "a door opens and closes the mesh on its own storey") {
    wall_with_doorway(2);
    solid({0, 2.9F, 2}, {4, 0.2F, 1});
    Entity& gate = door(2);
    gate.add<props::Door>({.flag = "open"});
    scene.add_bundle<props::PropsRules>();
    for (const bool open : {false, true, false}) {
        scene.session<Flags>().set("open", open);
        step(2);
        CHECK(connects({-4, 0, 0}, {4, 0, 0}) == open);
        CHECK(connects({-1.5F, 3, 2}, {1.5F, 3, 2}));
    }
    gate.terminate();
    step();
    CHECK(connects({-4, 0, 0}, {4, 0, 0}));
}

TEST_CASE_METHOD(House, "an obstacle closes the ground that it is moved to, as it is turned") {
    Entity& chest = solid({3, 0.5F, 3}, {4, 1, 0.2F});
    chest.add<Obstacle>();
    const auto is_open = [&](glm::vec3 point) { return nearest_point(scene, point).value() == about(point, 0.1F); };
    step();
    CHECK((!is_open({4.5F, 0, 3}) && is_open({3, 0, 4.5F})));
    chest.get<Orientation>() = Orientation::turned(1.57F);
    step();
    CHECK((is_open({4.5F, 0, 3}) && !is_open({3, 0, 4.5F})));
    chest.position.x = -3;
    step();
    CHECK((is_open({3, 0, 4.5F}) && !is_open({-3, 0, 4.5F})));
}

TEST_CASE_METHOD(House, "scripts and prefabs reach the mesh") {
    wall_with_doorway(0);
    scene.prefabs().add("plug", [](Entity& plug) { plug.add<Collider>(); });
    step();
    const Value::List ends{to_value(glm::vec3(-4, 0, 0)), to_value(glm::vec3(4, 0, 0))};
    CHECK(call_command(scene, "find-path-3d", {}, ends) == to_value(*find_path(scene, {-4, 0, 0}, {4, 0, 0})));
    CHECK(call_command(scene, "nearest-point-3d", {}, {ends[0]}) == to_value(*nearest_point(scene, {-4, 0, 0})));
    scene.spawn_prefab("plug", {}, {{"Obstacle", Value::Object{}}});
    step();
    CHECK(call_command(scene, "find-path-3d", {}, ends) == Value());
}

TEST_CASE_METHOD(House, "bad settings, points and colliders are refused by name") {
    Entity& gate = door(0);
    step();
    CHECK_THAT(error_of([&] { find_path(scene, {}, {bullet::not_a_number, 0, 0}); }), mentions("find_path: the goal"));
    CHECK_FALSE(nearest_point(scene, {1e30F, 0, 0}));
    gate.get<Collider>().size.x = bullet::not_a_number;
    CHECK_THAT(error_of([&] { step(); }), mentions("Collider.size"));
    gate.terminate();
    scene.singleton<NavigationSettings>().cell_size = 0;
    CHECK_THAT(error_of([&] { step(); }), mentions("NavigationSettings.cell_size is 0"));
}

TEST_CASE("ground that is too large or too intricate is left out with a warning") {
    std::string warnings;
    Scene scene({.warn = [&](std::string_view text) { warnings += text; }});
    scene.add_bundle<NavigationBundle>();
    const auto add_slab = [&](glm::vec3 at, glm::vec3 size) {
        Entity& slab = scene.spawn(at);
        slab.set_name("slab");
        slab.add<Collider>({.size = size});
        slab.add<bullet::Solid>();
    };
    add_slab({}, {5000, 1, 5000});
    for (int storey = 0; storey < 40; ++storey) {
        for (const float x : {1.5F, 4.5F}) add_slab({x, 2.5F * static_cast<float>(storey), 3}, {1.5F, 0.1F, 1.5F});
    }
    scene.step();
    CHECK_THAT(warnings, mentions("\"slab\" is left out") && mentions("cell_size") && mentions("gap round x 3, z 3"));
}

} // namespace septet::navigation
