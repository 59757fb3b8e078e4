#include "yard.hpp"

#include <septet/combat.hpp>

namespace septet::bullet {
namespace {

/// A car at rest on a wide floor, facing +z. Its middle is 0.65 above the ground.
struct Garage : Yard {
    Entity& car = body({0, 0.65F, 0}, {.mass = 900}, {.size = {1.8F, 0.6F, 4}});
    Vehicle& vehicle = car.add<Vehicle>();
    Intent& intent = car.add<Intent>();

    Garage() { floor.get<Collider>().size = {2000, 1, 2000}; }

    void drive(glm::vec2 move, int frames) {
        intent.move = move;
        step(frames);
    }
    glm::vec3 up() const { return car.get<Orientation>().rotation * glm::vec3(0, 1, 0); }
};

} // namespace

TEST_CASE_METHOD(Garage, "a car of any mass comes to rest with its wheels where they were put") {
    car.get<Body>().mass = GENERATE(2.0F, 30000.0F);
    scene.singleton<BulletSettings>().substeps = GENERATE(1, 4);
    car.position.y = 1.2F;
    step(2);
    CHECK_FALSE(vehicle.wheels.at(0).ground);
    step(200);
    CHECK(car.position == about({0, 0.65F, 0}));
    REQUIRE(vehicle.wheels.size() == 4);
    for (const Wheel& wheel : vehicle.wheels) {
        CHECK(wheel.ground == floor.id());
        CHECK(wheel.rise == Approx(0).margin(0.005));
    }
    floor.terminate();
    step(30);
    CHECK(car.position.y < 0);
}

TEST_CASE_METHOD(Garage, "a car speeds up to its top speed, brakes, and then reverses") {
    drive({0, -1}, 31);
    CHECK(vehicle.speed == Approx(4.5).margin(0.2));
    drive({0, -1}, 600);
    CHECK(vehicle.speed == Approx(30).margin(0.3));
    CHECK(car.position.x == Approx(0).margin(0.5));
    drive({}, 60);
    CHECK(vehicle.speed == Approx(28.4).margin(0.3));
    drive({0, 1}, 60);
    CHECK(vehicle.speed == Approx(14.5).margin(0.8));
    drive({0, 1}, 300);
    CHECK(vehicle.speed == Approx(-8).margin(0.2));
}

TEST_CASE_METHOD(Garage, "a car steers to the right, and at full speed neither spins nor tips over") {
    drive({0, -1}, GENERATE(20, 400));
    drive({0.707F, -0.707F}, 60);
    CHECK(car.position.x < -1); // to the right of one who faces +z
    for (int frame = 0; frame < 300; frame += 20) {
        step(20);
        CHECK(up().y > 0.98F);
        CHECK(glm::dot(direction_of(car.get<Body>().velocity), car.get<Orientation>().front()) > 0.9F);
    }
}

TEST_CASE_METHOD(Garage, "the handbrake locks the rear wheels, and ice gives less grip") {
    SECTION("handbrake") {
        drive({0, -1}, 120);
        intent.jump.held = true;
        drive({}, 10);
        CHECK((vehicle.wheels[0].spin > 30 && vehicle.wheels[0].skid < 0.1F));
        CHECK((vehicle.wheels[3].spin == 0 && vehicle.wheels[3].skid > 10));
    }
    SECTION("ice") {
        floor.get<Collider>().friction = 0.006F;
        drive({0, -1}, 61);
        CHECK(vehicle.speed == Approx(0.16F * g).margin(0.1));
    }
}

TEST_CASE_METHOD(Garage, "a parked car stays on a slope, and rides on a platform") {
    SECTION("slope") {
        floor.get<Orientation>() = Orientation::turned(0.25F, glm::normalize(glm::vec3(1, 0, 1)));
        car.add(floor.get<Orientation>());
        step(120);
        const glm::vec3 parked = car.position;
        step(300);
        CHECK(car.position == about(parked, 0.02F));
    }
    SECTION("platform") {
        floor.add<Body>({.velocity = {0.3F, 0.2F, 0.3F}, .kinematic = true});
        step(300);
        CHECK(car.position == about({1.5F, 1.65F, 1.5F}, 0.05F));
        CHECK(vehicle.speed == Approx(0).margin(0.01));
    }
}

TEST_CASE_METHOD(Garage, "a child follows its wheel as that steers and rolls") {
    car.add<Scale>({{1.8F, 0.6F, 4}});
    Entity& picture = scene.spawn();
    picture.add<WheelAttachment>({0});
    picture.set_parent(&car);
    drive({1, 0}, 30);
    CHECK(picture.position == about({0.9F, 0.35F, 1.3F}));
    CHECK(picture.get<Orientation>().front() == about({-std::sin(0.6F), 0, std::cos(0.6F)}));
    drive({}, 30);
    drive({0, -1}, 15);
    CHECK(picture.position.z - car.position.z == Approx(1.3).margin(0.02));
    const float rolled = car.position.z / 0.35F;
    CHECK(picture.get<Orientation>().front() == about({0, -std::sin(rolled), std::cos(rolled)}, 0.08F));

    picture.get<WheelAttachment>().wheel = 4;
    CHECK_THAT(error_of([&] { step(); }), mentions("WheelAttachment.wheel is 4, but the Vehicle has 4 wheels"));
}

TEST_CASE_METHOD(Garage, "a stunned car takes no notice of its driver") {
    scene.add_bundle<combat::CombatRules>();
    combat::afflict(car, {.name = "shock", .seconds = 1, .stuns = true});
    drive({0, -1}, 50);
    CHECK(vehicle.speed == Approx(0).margin(0.01));
    step(40);
    CHECK(vehicle.speed > 3);
}

TEST_CASE_METHOD(Garage, "a vehicle's bad fields are refused by name") {
    step();
    vehicle.wheels[2].radius = 0;
    CHECK_THAT(error_of([&] { step(); }), mentions("Vehicle.wheels[2].radius is 0"));
    vehicle = {.grip = not_a_number};
    CHECK_THAT(error_of([&] { step(); }), mentions("Vehicle.grip"));
    vehicle = {};
    intent.move.x = not_a_number;
    CHECK_THAT(error_of([&] { step(); }), mentions("Intent.move"));
    car.remove<Body>();
    CHECK_THAT(error_of([&] { step(); }), mentions("its Vehicle needs a Body"));
}

} // namespace septet::bullet
