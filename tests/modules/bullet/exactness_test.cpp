#include "yard.hpp"

#include <septet/bullet/native.hpp>

namespace septet::bullet {
namespace {

/// A heap of every shape, with joints, a paddle, a walker and a trigger that removes things.
void fill(Yard& yard) {
    Random& random = yard.scene.random();
    yard.solid({0, 0.1F, 0}, {}).set<Collider>({.shape = Shape::mesh, .geometry = paving(yard.scene)});
    EntityId last;
    for (int i = 0; i < 60; ++i) {
        Collider collider{.size = glm::vec3(0.6F), .shape = static_cast<Shape>(i % 5), .bounce = 0.3F, .reports = true};
        if (collider.shape == Shape::hull) collider.geometry = pyramid(yard.scene);
        if (i % 7 == 0) collider.parts = {{.size = {1, 0.3F, 0.3F}}, {.size = {0.3F, 1, 0.3F}}};
        const glm::vec2 at = random.direction() * random.real(0.0F, 2.0F);
        Entity& entity = yard.body({at.x, 1 + static_cast<float>(i) * 0.3F, at.y}, {}, collider);
        if (i % 6 == 1) entity.add<Joint>({.kind = static_cast<JointKind>(i / 6 % 3), .other = last});
        last = entity.id();
    }
    yard.body({0, 0.4F, 0}, {.angular_velocity = {0, 2, 0}, .kinematic = true}, {.size = {4, 0.5F, 0.3F}});
    yard.walker({-4, 0.2F, 0}).get<Intent>().move = {0.4F, 0};
    yard.scene.spawn({2, 0.5F, 2}).add<Trigger>();
    yard.scene.on<TriggerEntered>([&yard](const TriggerEntered& event) {
        if (!yard.scene.find<Body>(event.other) || yard.scene.find<Body>(event.other)->kinematic) return;
        yard.scene.find(event.other)->terminate();
        yard.ball({0, 5, 0}, {.velocity = {0, -40, 0}}, 0.3F);
    });
}

/// Bullet as its manual sets it up.
struct Bare {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

} // namespace

TEST_CASE("a dropped body follows the same path as in bare Bullet") {
    Yard yard;
    yard.floor.get<Collider>().friction = 0.25F;
    const Body thrown{.mass = 2, .velocity = {1, 0, 0.5F}, .angular_velocity = {1, 2, 3}};
    Entity& box = yard.body({0, 4, 0}, thrown, {.size = {1, 0.6F, 1.4F}, .friction = 0.25F});

    btBoxShape floor_shape({50, 0.5F, 50});
    btBoxShape box_shape({0.5F, 0.3F, 0.7F});
    btVector3 inertia;
    box_shape.calculateLocalInertia(2, inertia);
    btRigidBody bare_floor(0, nullptr, &floor_shape);
    btRigidBody bare_box(2, nullptr, &box_shape, inertia);
    bare_floor.translate({0, -0.5F, 0});
    bare_box.translate({0, 4, 0});
    bare_box.setLinearVelocity({1, 0, 0.5F});
    bare_box.setAngularVelocity({1, 2, 3});
    bare_box.setSleepingThresholds(0.1F, 0.1F);
    Bare bare;
    bare.world.setGravity({0, -g, 0});
    bare.world.addRigidBody(&bare_floor);
    bare.world.addRigidBody(&bare_box);

    for (int i = 0; i < 400; ++i) {
        yard.step();
        bare.world.stepSimulation(yard.scene.dt(), 0);
        const btVector3 at = bare_box.getCenterOfMassPosition();
        REQUIRE(box.position == glm::vec3(at.x(), at.y(), at.z()));
        REQUIRE(box.get<Orientation>().rotation.w == bare_box.getOrientation().w());
        REQUIRE(box.get<Body>().asleep == !bare_box.isActive());
    }
    CHECK(box.get<Body>().asleep);
}

TEST_CASE("a scene plays the same beside another, at other addresses, and while it is queried and drawn") {
    Yard alone;
    fill(alone);
    alone.step(300);

    Random chance(7);
    std::vector<std::vector<char>> litter(3000);
    const auto shuffle_heap = [&](int blocks) {
        for (int i = 0; i < blocks; ++i)
            litter[static_cast<std::size_t>(chance.integer(0, 2999))] = std::vector<char>(chance.integer(8, 1500));
    };
    shuffle_heap(6000);
    Yard other;
    fill(other);
    other.step(17);
    Yard watched;
    fill(watched);
    NullRenderer renderer;
    for (int i = 0; i < 300; ++i) {
        other.step();
        shuffle_heap(20);
        watched.step();
        cast(watched.scene, Ray3D{{0, 9, 0}, {1, -1, 1}});
        cast(watched.scene, {.size = glm::vec3(3), .center = {0, 1, 0}}, {1, 0, 0});
        if (i % 50 == 0) watched.scene.render(renderer, {.debug_draw = true});
    }
    CHECK(to_json(dump(watched.scene)) == to_json(dump(alone.scene)));
}

TEST_CASE("debug drawing outlines colliders, triggers and joints") {
    Yard yard;
    const auto lines = [&] {
        struct Counter final : NullRenderer {
            void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) override {
                count += sprites.size();
            }
            std::size_t count = 0;
        } counter;
        yard.step();
        yard.scene.render(counter, {.debug_draw = true});
        return counter.count;
    };
    yard.floor.terminate();
    yard.weightless();
    CHECK(lines() == 0);
    Entity& box = yard.body({});
    CHECK(lines() >= 12);
    const std::size_t one_box = lines();
    yard.scene.spawn({2, 0, 0}).add<Trigger>();
    CHECK(lines() == 2 * one_box);
    box.add<Joint>();
    CHECK(lines() > 2 * one_box);
}

TEST_CASE("a scene file brings back bodies in flight, and the joints between them") {
    Yard before;
    Entity& post = before.solid({0, 6, 0}, {0.2F, 0.2F, 0.2F});
    Entity& arm = before.body({2, 6, 0}, {}, {.shape = Shape::hull, .geometry = pyramid(before.scene)});
    arm.set_name("arm");
    arm.add<Joint>({.other = post.id(), .anchor = {-2, 0, 0}, .axis = {0, 0, 1}});
    before.step(20);

    Scene after;
    after.add_bundle<BulletBundle>();
    pyramid(after);
    read_scene(after, write_scene(before.scene), "yard.json");
    before.step(30);
    test::step(after, 30);
    CHECK(after.find_named("arm")->position == about(arm.position));
    CHECK(after.find_named("arm")->get<Joint>().angle == Approx(arm.get<Joint>().angle).margin(0.01));
}

TEST_CASE("a game's own Bullet objects and constraints work beside the scene's") {
    btBoxShape shape({2, 0.5F, 2});
    btRigidBody table(0, nullptr, &shape);
    table.translate({0, 2, 0});
    Yard yard;
    Entity& box = yard.body({0, 4, 0}, {}, {.bounce = 0.1F, .reports = true});
    CHECK(native_body(box) == nullptr);
    btDiscreteDynamicsWorld& world = native_world(yard.scene);
    world.addRigidBody(&table);
    yard.step(90);
    CHECK(box.position.y == Approx(3).margin(0.02));
    CHECK(cast(yard.scene, Ray3D{{1.5F, 9, 0}, {1.5F, -9, 0}})->entity == yard.floor.id());

    btPoint2PointConstraint nail(*native_body(box), table, {0, 0, 0}, {0, 1, 0});
    world.addConstraint(&nail);
    box.terminate();
    yard.step();
    CHECK(world.getNumConstraints() == 0);
    world.removeRigidBody(&table);
}

} // namespace septet::bullet
