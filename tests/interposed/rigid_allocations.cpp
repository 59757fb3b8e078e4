#ifdef SEPTET_HAS_RIGID

#include "counting_new.hpp"

#include <modules/rigid/hall.hpp>

namespace septet::rigid {

TEST_CASE("rigid bodies' own work in a steady frame allocates nothing") {
    Hall hall;
    hall.body({100, 160}, {.size = {40, 16}});
    hall.body({60, 160}, {.shape = Shape::polygon, .points = {{-8, 0}, {8, 0}, {0, -12}}});
    const Entity& rider = hall.character({100, 140});
    Entity& wheel = hall.body({300, 60});
    wheel.add<Joint>({.anchor = {0, -8}, .motor_speed = 1, .motor_torque = 1e6F});
    wheel.add<Rope>({.end = {0, 24}});
    hall.step(400);
    const std::size_t warmed_up = test::allocations();
    hall.step(200);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
    CHECK(rider.position.y == Approx(144).margin(0.3));
    CHECK(wheel.get<Body>().angular_velocity == Approx(1).margin(0.1));
}

} // namespace septet::rigid

#endif
