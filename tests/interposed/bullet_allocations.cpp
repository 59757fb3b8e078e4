#ifdef SEPTET_HAS_BULLET

#include "counting_new.hpp"

#include <modules/bullet/yard.hpp>

namespace septet::bullet {

TEST_CASE("bullet's own work in a steady frame allocates nothing") {
    Yard yard;
    yard.scene.singleton<BulletSettings>().sleep_speed = 0;
    for (int i = 0; i < 4; ++i) yard.body({5, 0.5F + static_cast<float>(i), 0}, {}, {.bounce = 0.1F, .reports = true});
    yard.body({-5, 3, 0}).add<Joint>({.motor_speed = 1, .motor_torque = 10});
    yard.body({0, 0.5F, 0}, {.angular_velocity = {0, 1, 0}, .kinematic = true}, {.size = {4, 1, 4}});
    yard.walker({1.5F, 1, 0});
    yard.scene.spawn({1.5F, 2, 0}).add<Trigger>();
    Entity& car = yard.body({-20, 1, 20}, {.mass = 900}, {.size = {1.8F, 0.6F, 4}});
    car.add<Vehicle>({.top_speed = 4});
    car.add<Intent>({.move = {1, -1}});
    int found = 0;
    yard.scene.add_system("Ask", Pass::controller, [&](Scene& scene) {
        each_overlapping(scene, {.size = glm::vec3(0.5F), .center = {5, 0.5F, 0}}, {}, [&](Entity&) { ++found; });
        found += cast(scene, Ray3D{{9, 9, 9}, {9, -9, 9}}) && cast(scene, {.center = {9, 9, 9}}, {0, -20, 0}) ? 1 : 0;
    });
    yard.step(400);
    const std::size_t warmed_up = test::allocations();
    yard.step(400);
    const std::size_t at_end = test::allocations();
    CHECK(warmed_up > 0);
    CHECK(at_end == warmed_up);
    CHECK(found == 800 * 2);
}

} // namespace septet::bullet

#endif
