#include "yard.hpp"

#include <numbers>

namespace septet::bullet {

TEST_CASE("a pendulum on a point joint keeps its length and has its period") {
    Yard yard;
    const glm::vec3 pivot{0, 8, 0};
    const glm::vec3 arm = 4.0F * glm::vec3(std::sin(0.2F), -std::cos(0.2F), 0);
    Entity& bob = yard.ball(pivot + arm, {}, 0.2F);
    bob.add<Joint>({.kind = JointKind::point, .anchor = -arm});
    const float half_period = std::numbers::pi_v<float> * std::sqrt(4 / g);
    yard.step(static_cast<int>(half_period * 60));
    CHECK(bob.position == about(pivot + arm * glm::vec3(-1, 1, 1), 0.03F));
}

TEST_CASE("a hinge turns about its axis alone, within its limits") {
    Yard yard;
    Entity& door = yard.body({1, 2, 0}, {.mass = 10, .impulse = {0, 20, -20}}, {.size = {2, 3, 0.1F}});
    auto& hinge = door.add<Joint>({.anchor = {-1, 0, 0}, .limits = glm::vec2(-0.2F, 1)});
    float widest = 0;
    for (int i = 0; i < 60; ++i) {
        yard.step();
        widest = std::max(widest, hinge.angle);
        REQUIRE(door.position == about({std::cos(hinge.angle), 2, -std::sin(hinge.angle)}, 0.03F));
    }
    CHECK(widest == Approx(1).margin(0.05));
}

TEST_CASE("a motor drives a hinge, and can be turned round") {
    Yard yard;
    Entity& wheel = yard.body({0, 5, 0});
    wheel.add(Orientation::facing({1, 0, 0}));
    auto& axle = wheel.add<Joint>({.axis = {0, 0, 1}, .motor_speed = 2, .motor_torque = 100});
    yard.step(30);
    CHECK(wheel.get<Body>().angular_velocity == about({2, 0, 0}));
    CHECK(axle.angle == Approx(1).margin(0.05));
    axle.motor_speed = -0.05F; // slow enough to fall asleep
    yard.step(300);
    CHECK(wheel.get<Body>().angular_velocity == about({-0.05F, 0, 0}));
}

TEST_CASE("a spring is stretched by its load over its stiffness, however stiff it is") {
    Yard yard;
    yard.scene.singleton<BulletSettings>().sleep_speed = 0;
    const float stiffness = GENERATE(20.0F, 400.0F, 1e6F);
    Entity& bob = yard.body({0, 6, 0}, {.mass = 2});
    const auto& spring =
        bob.add<Joint>({.kind = JointKind::spring, .other_anchor = {0, 9, 0}, .stiffness = stiffness, .damping = 12});
    yard.step(300);
    CHECK(spring.length == 3.0F);
    CHECK(bob.position == about({0, 6 - 2 * g / stiffness, 0}, 0.002F));
}

TEST_CASE("a spring between two bodies pushes them apart, with the period of their masses") {
    Yard yard;
    yard.weightless();
    const Entity& a = yard.ball({-1, 5, 0}, {.mass = 2});
    Entity& b = yard.ball({1, 5, 0}, {.mass = 2});
    constexpr float pi = std::numbers::pi_v<float>;
    b.add<Joint>({.kind = JointKind::spring, .other = a.id(), .length = 3, .stiffness = pi * pi, .damping = 0});
    yard.step(60);
    CHECK(b.position == about({2, 5, 0}, 0.05F));
    CHECK(a.position.x == Approx(-b.position.x));
}

TEST_CASE("a rope lets a body fall until it is taut, winds in, and breaks under too much") {
    Yard yard;
    Entity& bob = yard.ball({0, 8, 0});
    auto& rope = bob.add<Joint>({.kind = JointKind::rope, .other_anchor = {0, 9, 0}, .length = 4});
    yard.step(30);
    CHECK(bob.get<Body>().velocity == about({0, -g / 2, 0}));
    for (int i = 0; i < 60; ++i) {
        yard.step();
        REQUIRE(bob.position.y > 4.99F);
    }
    for (int i = 0; i < 100; ++i) {
        *rope.length -= 0.01F;
        yard.step();
    }
    yard.step(60);
    CHECK(bob.position == about({0, 6, 0}));
    rope.strength = g / 2;
    yard.step(2);
    CHECK_FALSE(bob.has<Joint>());
}

TEST_CASE("a body keeps off its locked axes, whatever strikes or twists it") {
    Yard yard;
    yard.solid({0, 0, 0}, {8, 1, 8}, Orientation::turned(0.4F, glm::normalize(glm::vec3(1, 0, 1))));
    Entity& slab = yard.body({0, 3, 0},
                             {.velocity = {0, 0, 5},
                              .angular_velocity = {3, 3, 3},
                              .locked = {.z = true},
                              .angular_locked = {.x = true, .y = true}},
                             {.size = {2, 0.5F, 1}});
    const Orientation start = slab.add(Orientation::turned(0.7F));
    for (int i = 0; i < 90; ++i) {
        apply_force(slab, {1, 0, 20}, slab.position + glm::vec3(1, 1, 1));
        yard.step();
    }
    const glm::quat turn = slab.get<Orientation>().rotation * glm::inverse(start.rotation);
    CHECK(slab.position.y < 2);
    CHECK(slab.position.z == 0);
    CHECK(turn * glm::vec3(0, 0, 1) == about({0, 0, 1}, 0.001F));
    CHECK(std::abs(turn.z) > 0.05F);
}

TEST_CASE("welded bodies move as one, and do not stop each other") {
    Yard yard;
    yard.weightless();
    Entity& a = yard.body({0, 9, 0}, {}, {.offset = {0, 0.2F, 0}});
    Entity& b = yard.body({0.7F, 9, 0}, {}, {.offset = {0, 0, 0.1F}});
    a.add(Orientation::turned(0.5F));
    b.add<Joint>({.kind = JointKind::fixed, .other = a.id()});
    const auto b_from_a = [&] { return glm::inverse(a.get<Orientation>().rotation) * (b.position - a.position); };
    const glm::vec3 before = b_from_a();
    b.get<Body>().impulse = {0, 1, 2};
    yard.step(60);
    CHECK(a.position.z > 0.3F);
    CHECK(b_from_a() == about(before));
}

TEST_CASE("removing a jointed body removes its joints, and what hung from it falls") {
    Yard yard;
    Entity& hook = yard.body({0, 9, 0});
    hook.add<Joint>({.kind = JointKind::fixed});
    Entity& lamp = yard.body({0, 6, 0});
    lamp.add<Joint>({.kind = JointKind::point, .other = hook.id(), .anchor = {0, 2, 0}});
    Entity& second = yard.scene.spawn();
    second.add<Joint>({.kind = JointKind::point, .other = lamp.id(), .entity = hook.id(), .anchor = {0, -1, 0}});
    yard.step(200);
    REQUIRE(lamp.get<Body>().asleep);
    SECTION("terminated") {
        hook.terminate();
    }
    SECTION("its body") {
        hook.remove<Body>();
    }
    SECTION("its collider") {
        hook.remove<Collider>();
    }
    yard.step(90);
    CHECK(yard.scene.count<Joint>() == 0);
    CHECK(lamp.position.y < 1);
}

TEST_CASE("a joint lets go while it or an end is disabled, and then holds as before") {
    Yard yard;
    Entity& beam = yard.solid({0, 9, 0}, {1, 1, 1});
    Entity& lamp = yard.body({0, 6, 0}, {.damping = 0.9F});
    lamp.add<Joint>({.kind = JointKind::point, .other = beam.id(), .anchor = {0, 2, 0}});
    yard.step(200);
    const bool joint = GENERATE(true, false);
    joint ? lamp.disable<Joint>() : beam.disable<Solid>();
    yard.step(20);
    CHECK(lamp.position.y < 5.7F);
    joint ? lamp.enable<Joint>() : beam.enable<Solid>();
    yard.step(120);
    CHECK(lamp.position == about({0, 6, 0}));
}

TEST_CASE("a sleeping body follows the solid that it hangs from") {
    Yard yard;
    Entity& crane = yard.solid({0, 9, 0}, {1, 1, 1});
    Entity& load = yard.body({0, 4, 0});
    load.add<Joint>({.kind = JointKind::fixed, .other = crane.id()});
    yard.step(200);
    REQUIRE(load.get<Body>().asleep);
    for (int i = 0; i < 60; ++i) {
        crane.position.x += 1.0F / 60;
        yard.step();
    }
    CHECK(load.position == about({1, 4, 0}, 0.03F));
}

TEST_CASE("a joint breaks past its strength") {
    Yard yard;
    yard.scene.singleton<BulletSettings>().substeps = GENERATE(1, 4);
    const auto& broke = yard.log<JointBroke>();
    Entity& weight = yard.body({0, 5, 0}, {.mass = 9});
    weight.add<Joint>({.kind = GENERATE(JointKind::point, JointKind::hinge, JointKind::fixed), .strength = 100});
    yard.step(30);
    CHECK(broke.empty());
    weight.get<Body>().mass = 11;
    yard.step(30);
    REQUIRE(broke.size() == 1);
    CHECK(broke[0].entity == weight.id());
    CHECK_FALSE(weight.owns<Joint>());
    CHECK(weight.position.y < 4.5F);
}

} // namespace septet::bullet
