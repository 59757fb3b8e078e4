// What is there to be played with, and is not on the way to the star.

#include "pieces.hpp"

namespace tumble {
using namespace septet;
using bullet::Body;
using bullet::Collider;
using bullet::Joint;
using bullet::Shape;
using polygon::Visual;
namespace {

/// With a gem on top, which comes down with it.
void crate_pyramid(Scene& scene, glm::vec3 feet, int rows) {
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            const float along = static_cast<float>(2 * i + row - rows + 1) * 0.5F;
            crate(scene, feet + glm::vec3(along, 0.9F * static_cast<float>(row), 0));
        }
    }
    Entity& prize = gem(scene, feet + glm::vec3(0, 0.9F * static_cast<float>(rows) + 0.4F, 0));
    prize.get<Collider>().size = glm::vec3(0.8F);
    prize.get<Collider>().shape = Shape::cylinder;
    prize.add<Body>({.blocked_by = bullet::layer::walls | bullet::layer::props, .upright = true});
    prize.remove<Twirl>();
    prize.add<Home>({feet + glm::vec3(0, 6, 0)});
}

/// It starts drawn back, and swings past a tower that a push will send it into.
void wrecking_ball(Scene& scene, glm::vec3 feet) {
    for (const float side : {-2.4F, 2.4F})
        block(scene, feet + glm::vec3(side, 2.6F, 0), {{0.3F, 5.2F, 0.3F}, Shape::box, palette::wood});
    block(scene, feet + glm::vec3(0, 5.2F, 0), {{5.5F, 0.34F, 0.4F}, Shape::box, palette::wood});

    const Orientation drawn = Orientation::turned(-0.3F, {1, 0, 0});
    Entity& weight = scene.spawn(feet + glm::vec3(0, 5.05F, 0) - drawn.rotation * glm::vec3(0, 4, 0));
    weight.add(drawn);
    weight.add<Visual>({.model = built_model(scene, "wrecker")});
    weight.add<polygon::Material>({.roughness = 0.35F});
    weight.add<Collider>({.size = glm::vec3(1.4F), .shape = Shape::sphere});
    weight.add<Body>({.mass = 30, .damping = 0.03F});
    weight.add<Joint>({.kind = bullet::JointKind::point, .anchor = {0, 4, 0}});

    for (int level = 0; level < 8; ++level) {
        const Color color = palette::toys[static_cast<std::size_t>(level) % palette::toys.size()];
        for (const float side : {-0.45F, 0.45F}) {
            const bool across = level % 2 == 0;
            const glm::vec3 at(across ? 0 : side, 0.2F + 0.4F * static_cast<float>(level), (across ? side : 0) - 2.9F);
            prop(scene, feet + at,
                 {across ? glm::vec3(1.4F, 0.4F, 0.4F) : glm::vec3(0.4F, 0.4F, 1.4F), Shape::box, color}, 1.5F);
        }
    }
}

void dominoes(Scene& scene, glm::vec3 middle) {
    for (int i = 0; i < 15; ++i) {
        const float angle = 1.9F + static_cast<float>(i) * 0.27F;
        const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
        const Color color = palette::toys[static_cast<std::size_t>(i) % palette::toys.size()];
        Entity& domino =
            prop(scene, middle + out * 3.0F + glm::vec3(0, 0.7F, 0), {{0.16F, 1.4F, 0.7F}, Shape::box, color}, 2);
        domino.add(Orientation::turned(angle));
        domino.get<Collider>().friction = 0.35F;
    }
}

void seesaw(Scene& scene, glm::vec3 feet) {
    Entity& pivot = block(scene, feet + glm::vec3(0, 0.3F, 0), {{0.9F, 1.5F, 0.9F}, Shape::cylinder, palette::red});
    pivot.add(Orientation::turned(glm::radians(90.0F), {1, 0, 0}));
    Entity& plank = prop(scene, feet + glm::vec3(0, 0.83F, 0), {{5.5F, 0.16F, 1.2F}, Shape::box, palette::gold}, 30);
    plank.add<Joint>({.other = pivot.id(), .axis = {0, 0, 1}, .motor_torque = 6});
    crate(scene, feet + glm::vec3(-2.2F, 0.91F, 0), 0.6F);
    gem(scene, feet + glm::vec3(2.2F, 3.8F, 0));
}

void turnstile(Scene& scene, glm::vec3 feet) {
    Entity& cross = scene.spawn(feet + glm::vec3(0, 0.8F, 0));
    cross.add<Visual>({.model = built_model(scene, "turnstile")});
    cross.add<Collider>({.parts = {{.size = {3.6F, 1.1F, 0.16F}}, {.size = {0.16F, 1.1F, 3.6F}}}});
    cross.add<Body>({.mass = 25, .angular_velocity = {0, 1, 0}, .angular_damping = 0.15F});
    cross.add<Joint>();
}

void mound(Scene& scene, glm::vec3 feet) {
    const auto model = built_model(scene, "mound");
    Entity& hill = scene.spawn(feet);
    hill.add<Visual>({.model = model});
    hill.add<Collider>({.shape = Shape::mesh, .geometry = geometry_of(scene, model), .layer = bullet::layer::walls});
    hill.add<bullet::Solid>();
    gem(scene, feet + glm::vec3(0, 2.4F, 0));
}

void skittles(Scene& scene, glm::vec3 feet) {
    for (int row = 0; row < 4; ++row) {
        for (int i = 0; i <= row; ++i) {
            const glm::vec3 at(static_cast<float>(2 * i - row) * 0.4F, 0.6F, static_cast<float>(row) * -0.7F);
            prop(scene, feet + at, {{0.42F, 1.2F, 0.42F}, Shape::cylinder, {}, "stripes"}, 1).add<Liftable>();
        }
    }
    gem(scene, feet + glm::vec3(0, 0.9F, -3.2F));
    ball(scene, feet + glm::vec3(0, 0, 6));
}

/// A bar that sweeps the ground, to be jumped or ridden.
void sweeper(Scene& scene, glm::vec3 feet) {
    block(scene, feet + glm::vec3(0, 0.4F, 0), {{1.2F, 0.8F, 1.2F}, Shape::cylinder, palette::blue});
    Entity& bar = decor(scene, feet + glm::vec3(0, 0.4F, 0), {{6, 0.5F, 0.4F}, Shape::box, {}, "stripes", 1});
    bar.add<Collider>({.size = {6, 0.5F, 0.4F}, .layer = bullet::layer::walls});
    bar.add<Body>({.angular_velocity = {0, 1.1F, 0}, .kinematic = true});
    gem(scene, feet + glm::vec3(0, 1.7F, 0));
}

} // namespace

void add_toys(Scene& scene) {
    crate_pyramid(scene, {-6, 0, -6.5F}, 4);
    wrecking_ball(scene, {-9, 0, 3.5F});
    dominoes(scene, {6.5F, 0, 1.5F});
    turnstile(scene, {6.5F, 0, 1.5F});
    seesaw(scene, {6.5F, 0, 7.5F});
    mound(scene, {8.6F, 0, -5.8F});
    sweeper(scene, {0, 0, -22});
    skittles(scene, {-6.5F, 0, -25});
    for (const glm::vec3 feet : {glm::vec3(7.6F, 0, -29), glm::vec3(7.6F, 0.9F, -29), glm::vec3(7.5F, 0, -28)})
        crate(scene, feet);
}

} // namespace tumble
