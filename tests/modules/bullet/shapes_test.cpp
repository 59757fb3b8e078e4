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

TEST_CASE("a wheel, a ball and a box go over a flat mesh as over a box") {
    const Shape shape = GENERATE(Shape::cylinder, Shape::sphere, Shape::capsule, Shape::box);
    const auto [speed, angle, cell] = GENERATE(table<float, float, float>({{5, 0, 1}, {2, 0.4F, 0.3F}, {12, 2.2F, 4}}));
    const bool compound = GENERATE(false, true);
    CAPTURE(shape, speed, compound);
    struct Ride {
        glm::vec3 velocity{};
        float jolt = 0;
    };
    const auto ride = [shape, compound, speed = speed, angle = angle, cell = cell](bool on_mesh) {
        Yard yard;
        if (on_mesh) {
            yard.floor.position.y = 0;
            yard.floor.set<Collider>({.size = {cell, 1, cell}, .shape = Shape::mesh, .geometry = paving(yard.scene)});
        }
        const glm::quat heading = glm::angleAxis(angle, glm::vec3(0, 1, 0));
        const glm::vec3 size{1, shape == Shape::capsule ? 1.5F : (shape == Shape::cylinder ? 0.4F : 1), 1};
        const bool slides = shape == Shape::box;
        Collider collider{.size = size, .shape = shape, .friction = slides ? 0 : 0.6F};
        if (compound) collider.parts = {{.size = size, .shape = shape}};
        Entity& thing = yard.body({0.13F, 0.5F, 0.31F},
                                  {.velocity = heading * glm::vec3(speed, 0, 0),
                                   .angular_velocity = heading * glm::vec3(0, 0, slides ? 0 : -2 * speed)},
                                  collider);
        thing.add<Orientation>({heading * glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0))});
        Ride result;
        for (int i = 0; i < 140; ++i) {
            yard.step();
            result.velocity = thing.get<Body>().velocity;
            if (i >= 20) result.jolt = std::max(result.jolt, std::abs(result.velocity.y));
        }
        return result;
    };
    const Ride on_box = ride(false);
    const Ride on_mesh = ride(true);
    CAPTURE(on_box.velocity, on_box.jolt, on_mesh.velocity);
    CHECK(on_mesh.jolt < on_box.jolt + 0.03F);
    CHECK(glm::length(on_mesh.velocity) > glm::length(on_box.velocity) * 0.98F);
    CHECK(glm::length(on_mesh.velocity) < speed * 1.02F);
}

TEST_CASE("a character of any shape crosses a flat mesh at its full speed") {
    Yard yard;
    yard.floor.position.y = 0;
    yard.floor.set<Collider>({.shape = Shape::mesh, .geometry = paving(yard.scene)});
    Entity& walker = yard.walker({-5, 0, 0.3F});
    walker.set<Collider>({.shape = GENERATE(Shape::box, Shape::cylinder, Shape::sphere), .offset = {0, 0.5F, 0}});
    walker.get<Intent>().move = {0.8F, 0.6F};
    yard.step(20);
    const glm::vec3 from = walker.position;
    yard.step(120);
    CHECK(walker.position - from == about({8, 0, 6}, 0.03F));
}

TEST_CASE("the ridges and the rim of a mesh still hold what lies across them") {
    Yard yard;
    yard.solid({0, 1, 0}, {}).set<Collider>({.shape = Shape::mesh, .geometry = pyramid(yard.scene)});
    yard.solid({9, 2, 0}, {})
        .set<Collider>({.size = glm::vec3(0.01F), .shape = Shape::mesh, .geometry = paving(yard.scene)});
    const Shape shape = GENERATE(Shape::box, Shape::cylinder);
    for (const float x : {0.0F, 9.0F}) {
        const Entity& lid = yard.body({x, 2.5F, 0}, {.upright = true}, {.size = {2, 0.4F, 2}, .shape = shape});
        yard.step(90);
        CHECK(lid.position == about({x, 2.2F, 0}, 0.05F));
    }
}

TEST_CASE("a geometry is renewed with the file of its mesh, unless the game has changed the mesh") {
    const auto slab = [](Assets& assets) {
        const float top = std::stof(assets.files().read("height.txt"));
        return mesh_of({{-9, top, -9}, {0, top, 9}, {9, top, -9}, {0, -1, 0}}, {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0});
    };
    Scene scene(test::with_files({{"height.txt", "1"}}));
    scene.add_bundle<BulletBundle>();
    MeshData mesh = slab(scene.assets());
    mesh.source = slab;
    const Asset<Geometry> geometry = Geometry::make(scene.assets(), "slab", mesh);
    mesh.vertices[3].position.y = -2;
    const Asset<Geometry> changed = Geometry::make(scene.assets(), "deeper", mesh);

    Entity& ground = scene.spawn();
    ground.add<Solid>();
    auto& collider = ground.add<Collider>({.shape = GENERATE(Shape::mesh, Shape::hull), .geometry = geometry});
    if (GENERATE(false, true)) collider = {.parts = {{.shape = Shape::hull, .geometry = geometry}}};
    Entity& crate = scene.spawn({0, 1.5F, 0});
    crate.add<Body>();
    test::step(scene, 200);
    REQUIRE(crate.position.y == Approx(1.5).margin(0.03));

    scene.assets().files().write("height.txt", "0.25");
    CHECK(scene.assets().reload_changed());
    test::step(scene, 90);
    CHECK(crate.position.y == Approx(0.75).margin(0.03));
    CHECK(changed->points().front().y == 1);

    scene.assets().files().write("height.txt", "nan");
    scene.assets().reload_changed();
    REQUIRE(scene.assets().reload_problems().size() == 1);
    CHECK_THAT(scene.assets().reload_problems()[0], mentions("slab"));
    CHECK(geometry->points().front().y == 0.25F);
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
