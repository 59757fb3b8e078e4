#ifdef SEPTET_HAS_NAVIGATION

#include "counting_new.hpp"

#include <modules/navigation/house.hpp>

namespace septet::navigation {

TEST_CASE("agents on a mesh that does not change allocate nothing") {
    House house;
    house.wall_with_doorway(0);
    house.door(4);
    Entity& runner = house.walker({-4, 0, 4});
    runner.add<combat::Patrol>({.points = {{4, 4}, {-4, 4}}});
    house.chaser({-6, 0, -6}, runner, {.pace = 0.3F, .keep_away = 3});
    house.walker({5, 0, -5}).add<combat::Wander>();
    house.step(400);
    const std::size_t warmed_up = test::allocations();
    house.step(400);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
}

} // namespace septet::navigation

#endif
