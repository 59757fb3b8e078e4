#include "yard.hpp"

namespace septet::bullet {

TEST_CASE("a body or a solid with no collider is a box of its scale") {
    Scene scene;
    scene.add_bundle<BulletBundle>();
    Entity& floor = scene.spawn();
    floor.add<Scale>({{10, 1, 10}});
    floor.add<Solid>();
    Entity& crate = scene.spawn({3, 3, 0});
    crate.add<Body>();
    test::step(scene, 120);
    CHECK(crate.position == about({3, 1, 0}, 0.03F));
    CHECK(floor.get<Collider>().layer == layer::walls);

    crate.remove<Collider>();
    test::step(scene, 2);
    CHECK_FALSE(crate.owns<Collider>());
}

TEST_CASE("forces and impulses count once, also from before admission") {
    Yard yard;
    yard.weightless();
    auto& kicked = yard.ball({0, 5, 0}, {.mass = 2, .impulse = {4, 0, 0}}).get<Body>();
    auto& pushed = yard.ball({0, 5, 5}, {.mass = 2, .force = {120, 0, 0}}).get<Body>();
    Entity& spun = yard.body({0, 5, 10}, {.mass = 6});
    apply_impulse(spun, {0, 0, -6}, spun.position + glm::vec3(0.5F, 0, 0));
    Entity& twisted = yard.body({0, 5, 20}, {.mass = 6});
    apply_force(twisted, {0, 0, -360}, twisted.position + glm::vec3(0.5F, 0, 0));
    yard.scene.singleton<BulletSettings>().substeps = GENERATE(1, 4);
    yard.step(10);
    CHECK(kicked.velocity == about({2, 0, 0}));
    CHECK(pushed.velocity == about({1, 0, 0}));
    CHECK(pushed.force == glm::vec3(0));
    for (const Entity* box : {&spun, &twisted}) {
        CHECK(box->get<Body>().velocity == about({0, 0, -1}));
        CHECK(box->get<Body>().angular_velocity == about({0, 3, 0})); // a unit cube of 6 kg has an inertia of 1
    }
}

TEST_CASE("a force, a new velocity, a move or a teleport wakes a body") {
    Yard yard;
    Entity& box = *yard.sleeping_stack(1).front();
    SECTION("a force") {
        box.get<Body>().force.y = 300;
    }
    SECTION("an impulse") {
        box.get<Body>().impulse.y = 5;
    }
    SECTION("a velocity") {
        box.get<Body>().velocity.y = 5;
    }
    SECTION("a position") {
        box.position.y = 3;
    }
    SECTION("a teleport") {
        box.teleport({0, 3, 0});
    }
    SECTION("gravity") {
        yard.scene.singleton<BulletSettings>().gravity.y = 50;
    }
    yard.step(10);
    CHECK_FALSE(box.get<Body>().asleep);
    CHECK(box.position.y > 0.9F);
    CHECK(box.position.y < 3);
}

TEST_CASE("removing or disabling the base of a sleeping stack makes the rest fall") {
    Yard yard;
    const auto stack = yard.sleeping_stack(3);
    SECTION("terminated") {
        stack[0]->terminate();
    }
    SECTION("its collider removed") {
        stack[0]->remove<Collider>();
    }
    SECTION("its collider disabled") {
        stack[0]->disable<Collider>();
    }
    SECTION("its body removed") {
        stack[0]->remove<Body>();
    }
    SECTION("its body disabled") {
        stack[0]->disable<Body>();
    }
    SECTION("teleported") {
        stack[0]->teleport({9, 0.5F, 0});
    }
    SECTION("on a layer that stops nothing") {
        stack[0]->get<Collider>().layer = layer::none;
    }
    yard.step();
    CHECK(stack[2]->get<Body>().asleep == false);
    yard.step(90);
    CHECK(stack[1]->position.y == Approx(0.5).margin(0.03));
    CHECK(stack[2]->position.y == Approx(1.5).margin(0.03));
}

TEST_CASE("a sleeping stack falls when its floor goes") {
    Yard yard;
    const auto stack = yard.sleeping_stack(2);
    SECTION("disabled") {
        yard.floor.disable<Solid>();
    }
    SECTION("terminated") {
        yard.floor.terminate();
    }
    SECTION("teleported") {
        yard.floor.teleport({0, -50, 0});
    }
    SECTION("lowered") {
        yard.floor.add<Body>({.velocity = {0, -20, 0}, .kinematic = true});
    }
    yard.step(60);
    CHECK(stack[1]->position.y < -2);
}

TEST_CASE("a disabled body waits, and comes back only at its new place") {
    Yard yard;
    Entity& box = yard.body({0, 5, 0}, {.velocity = {1, 0, 0}});
    yard.step();
    box.disable<Collider>();
    box.position = {8, 5, 0};
    yard.step(30);
    CHECK(box.position == glm::vec3(8, 5, 0));
    box.enable<Collider>();
    yard.step(6);
    CHECK(box.position == about({8.1F, 4.93F, 0}));
}

TEST_CASE("fields that are edited between steps take effect") {
    Yard yard;
    Entity& box = yard.body({0, 0.5F, 0});
    auto& body = box.get<Body>();
    yard.step(10);
    SECTION("mass") {
        body.mass = 10;
        body.impulse.y = 30;
        yard.step();
        CHECK(body.velocity.y == Approx(3 - g / 60).margin(0.01));
    }
    SECTION("friction, whose geometric mean counts") {
        box.get<Collider>().friction = 0.15F;
        body.velocity.x = 5;
        yard.step(60);
        CHECK(body.velocity.x == Approx(5 - 0.3F * g).margin(0.1));
    }
    SECTION("size") {
        box.get<Collider>().size.y = 0.5F;
        yard.step(60);
        CHECK(box.position.y == Approx(0.25).margin(0.01));
    }
    SECTION("orientation") {
        box.get<Orientation>() = Orientation::facing({1, 0, 0});
        yard.step(5);
        CHECK(box.get<Orientation>().front() == about({1, 0, 0}));
    }
    SECTION("damping and gravity") {
        body = {.velocity = {0, 8, 0}, .angular_velocity = {0, 4, 0}, .gravity_scale = 0, .damping = 0.5F};
        body.angular_damping = 0.75F;
        yard.step(60);
        CHECK(body.velocity == about({0, 4, 0}));
        CHECK(body.angular_velocity == about({0, 1, 0}));
    }
}

TEST_CASE("the bouncier of two surfaces counts, also for a fast ball") {
    Yard yard;
    const float speed = GENERATE(5.0F, 120.0F);
    yard.weightless();
    Entity& ball = yard.ball({0, 3, 0}, {.velocity = {0, -speed, 0}}, 0.4F);
    (GENERATE(true, false) ? ball : yard.floor).get<Collider>().bounce = 0.8F;
    yard.step(60);
    CHECK(ball.get<Body>().velocity.y == Approx(speed * 0.8F).epsilon(0.02));
}

TEST_CASE("two bodies collide only if each is blocked by the other's layer") {
    Yard yard;
    yard.body({0, 0.5F, 0}, {.mass = 50}, {.layer = layer::enemies});
    Entity& stopped = yard.ball({0, 2, 0}, {}, 0.2F);
    Entity& ghost = yard.ball({0.3F, 2, 0.3F}, {.blocked_by = layer::walls}, 0.2F);
    yard.step(60);
    CHECK(stopped.position.y == Approx(1.1).margin(0.02));
    CHECK(ghost.position.y == Approx(0.1).margin(0.02));
}

TEST_CASE("a fast body does not pass a thin wall, unless it is not continuous") {
    Yard yard;
    yard.weightless();
    yard.solid({10, 5, 0}, {0.02F, 8, 8});
    Collider collider{.size = glm::vec3(0.1F), .shape = GENERATE(Shape::sphere, Shape::box)};
    if (GENERATE(false, true)) collider.parts = {{collider.size, collider.shape}};
    const float speed = GENERATE(31.0F, 333.0F, 5000.0F);
    Entity& swept = yard.body({0, 5, 0}, {.velocity = {speed, 0, 0}}, collider);
    Entity& unswept = yard.body({0, 5, 2}, {.velocity = {speed, 0, 0}, .continuous = false}, collider);
    yard.step(40);
    CHECK(swept.position.x < 10);
    CHECK(unswept.position.x > 10);
}

TEST_CASE("a platform carries its load, however it is moved") {
    Yard yard;
    yard.scene.singleton<BulletSettings>().substeps = GENERATE(1, 3);
    Entity& platform = yard.solid({0, 5, 0}, {6, 1, 6});
    Entity& load = yard.body({0, 6, 0});
    yard.step(200);
    REQUIRE(load.get<Body>().asleep);
    const glm::vec3 velocity{0.5F, 0.5F, 0};
    SECTION("by its position") {
        for (int i = 0; i < 120; ++i) {
            platform.position += velocity / 60.0F;
            yard.step();
        }
    }
    SECTION("by a kinematic body") {
        platform.add<Body>({.velocity = velocity, .kinematic = true});
        yard.step(120);
    }
    CHECK(platform.position == about({1, 6, 0}));
    CHECK(load.position == about({1, 7, 0}, 0.05F));
}

TEST_CASE("a teleported solid takes nothing along") {
    Yard yard;
    Entity& load = yard.body({0, 0.5F, 0});
    yard.step(10);
    for (int i = 0; i < 30; ++i) {
        yard.floor.teleport(yard.floor.position + glm::vec3(0.1F, 0, 0));
        yard.step();
    }
    CHECK(load.position == about({0, 0.5F, 0}, 0.05F)); // dragged, it would have gone 0.7 metres
}

TEST_CASE("an upright body is not tipped over") {
    Yard yard;
    Entity& post = yard.body({0, 1.5F, 0}, {.upright = true}, {.size = {0.3F, 3, 0.3F}});
    apply_impulse(post, {3, 0, 0}, {0, 3, 0});
    yard.step(120);
    CHECK(post.position.y == Approx(1.5).margin(0.01));
    CHECK(post.position.x > 0.3F);
}

TEST_CASE("a clone is a body of its own, and a reused slot is a new one") {
    Yard yard;
    Entity& first = yard.body({0, 5, 0}, {.velocity = {3, 0, 0}});
    yard.step();
    Entity& copy = yard.scene.clone(first);
    copy.position.z = 4;
    yard.step(5);
    CHECK(copy.position == about(first.position + glm::vec3(0, 0, 4), 1e-4F));
    first.terminate();
    yard.step();
    Entity& next = yard.body({0, 0.5F, 9});
    yard.step(30);
    CHECK(next.position == about({0, 0.5F, 9}));
}

} // namespace septet::bullet
