#include "yard.hpp"

namespace septet::bullet {

TEST_CASE("each shape rests on the floor where it is drawn") {
    Yard yard;
    if (GENERATE(false, true)) {
        yard.floor.position.y = 0;
        yard.floor.set<Collider>({.shape = Shape::mesh, .geometry = paving(yard.scene)});
    }
    const auto rests_at = [&](const Collider& collider) {
        Entity& entity = yard.body({0.3F, 2, 0.2F}, {.upright = true}, collider);
        yard.step(120);
        entity.terminate();
        return Approx(entity.position.y).margin(0.015);
    };
    CHECK(0.3 == rests_at({.size = {1, 0.6F, 2}}));
    CHECK(0.2 == rests_at({.size = glm::vec3(0.4F), .shape = Shape::sphere}));
    CHECK(0.9 == rests_at({.size = {0.5F, 1.8F, 0.5F}, .shape = Shape::capsule}));
    CHECK(0.6 == rests_at({.size = {0.8F, 1.2F, 0.8F}, .shape = Shape::cylinder}));
    CHECK(0 == rests_at({.offset = {0, 0.5F, 0}}));
    CHECK(0 == rests_at({.size = glm::vec3(0.5F), .shape = Shape::hull, .geometry = pyramid(yard.scene)}));
    CHECK(1.5 == rests_at({.parts = {{.size = {2, 0.2F, 2}}, {.center = {0, -1, 0}}}}));
}

TEST_CASE("a body turns about its centre of mass, wherever its origin is") {
    Yard yard;
    yard.weightless();
    const bool kinematic = GENERATE(false, true);
    Collider collider;
    glm::vec3 center{};
    SECTION("an offset") {
        center = collider.offset = {1, 2, 0};
    }
    SECTION("a hull") {
        collider = {.size = glm::vec3(2), .shape = Shape::hull, .geometry = pyramid(yard.scene)};
        CHECK(collider.geometry->volume() == Approx(4.0 / 3).epsilon(0.001));
        center = {0, 0.5F, 0};
    }
    SECTION("parts, by their volumes") {
        collider.parts = {{.size = {3, 1, 1}}, {.center = {4, 0, 0}}};
        center = {1, 0, 0};
    }
    Entity& entity = yard.body({0, 10, 0}, {.angular_velocity = {0, 0, 3}, .kinematic = kinematic}, collider);
    yard.step(60);
    CHECK(center_of(entity) == about(glm::vec3(0, 10, 0) + center));
    CHECK(glm::distance(entity.position, {0, 10, 0}) > 0.9F);
}

TEST_CASE("two halves have the inertia of the whole") {
    Yard yard;
    yard.weightless();
    const Body struck{.angular_impulse = {0.01F, 0.02F, 0.03F}};
    Entity& whole = yard.body({0, 10, 0}, struck, {.size = {4, 1, 0.5F}});
    const Volume left{.size = {2, 1, 0.5F}, .center = {-1, 0, 0}};
    const Volume right{.size = {0.5F, 1, 2}, .center = {1, 0, 0}, .rotation = Orientation::facing({1, 0, 0}).rotation};
    Entity& halves = yard.body({0, 20, 0}, struck, {.parts = {left, right}});
    yard.step();
    CHECK(halves.get<Body>().angular_velocity == about(whole.get<Body>().angular_velocity, 1e-4F));
}

TEST_CASE("what slides or rolls over a level mesh does not trip on its seams") {
    Yard yard;
    yard.floor.position.y = 0;
    yard.floor.set<Collider>({.shape = Shape::mesh, .geometry = paving(yard.scene), .friction = 0});
    Entity& slider = yard.body({-15, 0.25F, 0.3F}, {.velocity = {9, 0, 2}},
                               {.size = glm::vec3(0.5F), .shape = GENERATE(Shape::box, Shape::sphere)});
    float highest = 0;
    for (int i = 0; i < 180; ++i) {
        yard.step();
        highest = std::max(highest, slider.position.y);
    }
    CHECK(highest < 0.27F);
    CHECK(slider.get<Body>().velocity == about({9, 0, 2}, 0.2F));
}

TEST_CASE("a hull of many points is thinned out, and keeps its size") {
    Scene scene;
    std::vector<glm::vec3> points(3000);
    for (glm::vec3& point : points) {
        const float y = scene.random().real(-1.0F, 1.0F);
        const glm::vec2 ring = scene.random().direction() * std::sqrt(1 - y * y);
        point = {ring.x, y, ring.y};
    }
    const auto globe = Geometry::make(scene.assets(), "globe", mesh_of(points));
    CHECK(globe->corners().size() <= Geometry::max_corners);
    CHECK(globe->volume() == Approx(4.19).epsilon(0.1));
}

TEST_CASE("a geometry is stored by its name") {
    Yard yard;
    Entity& rock = yard.body({0, 2, 0}, {}, {.shape = Shape::hull, .geometry = pyramid(yard.scene)});
    CHECK(yard.scene.clone(rock).get<Collider>() == rock.get<Collider>());
    CHECK_THAT(error_of([&] { yard.scene.assets().load<Geometry>("boulder"); }), mentions("Geometry::make"));
}

} // namespace septet::bullet
