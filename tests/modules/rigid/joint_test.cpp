#include "hall.hpp"

namespace septet::rigid {

TEST_CASE("a pendulum on a rope joint keeps its length and has its period") {
    Hall hall;
    const glm::vec2 hook{200, 20};
    const glm::vec2 arm = rotated({0, 90}, 0.2F);
    Entity& bob = hall.body(hook + arm, {.size = {4, 4}, .shape = Shape::circle, .offset = {0, 2}});
    const auto& rope = bob.add<Joint>({.kind = JointKind::rope, .other_anchor = hook});
    hall.step(static_cast<int>(std::round(pi * std::sqrt(0.1F) * 60)));
    CHECK(*rope.length == Approx(90));
    CHECK(distance_to(bob, hook + arm * glm::vec2(-1, 1)) < 1);
}

TEST_CASE("a spring is stretched by its load over its stiffness, and breaks past its strength") {
    Hall hall;
    std::vector<JointBroke> broke;
    hall.scene.on<JointBroke>([&](const JointBroke& event) { broke.push_back(event); });
    Entity& load = hall.body({200, 80});
    auto& spring = load.add<Joint>(
        {.kind = JointKind::spring, .anchor = {0, -16}, .other_anchor = {200, 20}, .stiffness = 900, .damping = 120});
    hall.step(120);
    CHECK(distance_to(load, {200, 90}) < 0.1F);
    spring.strength = 9500;
    hall.step(10);
    CHECK(broke.empty());
    spring.strength = 8500;
    hall.step(60);
    REQUIRE(broke.size() == 1);
    CHECK(broke[0].entity == load.id());
    CHECK_FALSE(load.owns<Joint>());
    CHECK(load.position.y == Approx(160).margin(0.5));
}

TEST_CASE("a motor turns a hinge clockwise as far as its limit, and a weld takes another body along") {
    Hall hall;
    Entity& arm = hall.body({200, 60}, {.size = {40, 4}, .offset = {20, 2}, .gravity_scale = 0});
    const auto& hinge = arm.add<Joint>({.limits = glm::vec2(0, 1), .motor_speed = 1, .motor_torque = 1e6F});
    Entity& hand = hall.body({240, 60}, {.size = {6, 6}, .mass = 2, .gravity_scale = 0});
    hand.add<Joint>({.kind = JointKind::fixed, .other = arm.id()});
    hall.step(30);
    CHECK(hinge.angle == Approx(0.5).margin(0.03));
    hall.step(60);
    CHECK(angle_of(arm) == Approx(1).margin(0.03));
    CHECK(angle_of(hand) == Approx(1).margin(0.03));
    CHECK(distance_to(hand, glm::vec2(200, 60) + rotated({40, 0}, 1)) < 1.5F);
}

TEST_CASE("a joint lets go while its body is disabled, and goes with the entity that it hangs from") {
    Hall hall;
    Entity& hook = hall.scene.spawn({200, 20, 0});
    Entity& lamp = hall.body({200, 60}, {.damping = 0.99F});
    lamp.add<Joint>({.other = hook.id(), .anchor = {0, -40}});
    hall.step(5);
    lamp.disable<Body>();
    hall.step(5);
    lamp.enable<Body>();
    for (int i = 0; i < 240; ++i) {
        hook.position.x = approach(hook.position.x, 260, 1);
        hall.step();
    }
    CHECK(distance_to(lamp, {260, 60}) < 1);
    hook.terminate();
    hall.step(2);
    CHECK_FALSE(lamp.owns<Joint>());
}

TEST_CASE("a joint may go between a step that fails and the next") {
    Hall hall;
    Entity& lamp = hall.body({200, 60});
    lamp.add<Joint>();
    Entity& stray = hall.scene.spawn();
    stray.add<Joint>();
    CHECK_THAT(error_of([&] { hall.step(); }), mentions("has no RigidBody"));
    lamp.terminate();
    stray.terminate();
    hall.step(3);
    CHECK(hall.scene.count<Joint>() == 0);
}

TEST_CASE("a rope holds a load, drops it when it is cut, and its links go with it") {
    Hall hall;
    const Entity& load = hall.body({200, 76}, {.mass = 8});
    Entity& hook = hall.scene.spawn({200, 12, 0});
    auto& rope = hook.add<Rope>({.other = load.id()});
    hall.step(120);
    REQUIRE(rope.links.size() == 8);
    CHECK(distance_to(load, {200, 76}) < 2);

    const Entity& twin = hall.scene.clone(hook);
    hall.step(2);
    CHECK(hall.scene.count<RopeLink>() == 16);
    hall.scene.find(twin.id())->terminate();
    hall.scene.find(rope.links[3])->terminate();
    hall.step(90);
    CHECK(center_of(load).y == Approx(152).margin(0.5));
    CHECK(hall.scene.count<RopeLink>() == 7);
    hook.disable<Rope>();
    hall.step(2);
    CHECK(hall.scene.count<Joint>() == 0);
    hook.enable<Rope>();
    hall.step(2);
    CHECK(hall.scene.count<RopeLink>() == 8);
}

} // namespace septet::rigid
