#include "counting_new.hpp"

#include <modules/motion/horde.hpp>

#ifdef SEPTET_HAS_PARALLEL
#include <septet/parallel.hpp>
#endif

namespace septet::motion {

TEST_CASE("a steady frame of moving, touching and asking allocates nothing") {
    World world(View::top_down, {"############", "#          #", "#    #     #", "#          #", "############"});
    world.lift({60, 60}, {120, 60}, 60);
    world.crate({150, 40});
    for (int i = 0; i < 12; ++i) {
        Entity& walker = world.body({24 + i, 30 + i}, {.pushes = true});
        walker.add<Route>({.points = {feet(walker), feet(walker) + glm::vec2(30, 0)}, .speed = 60});
        i % 2 == 0 ? static_cast<void>(walker.add<Trigger>()) : static_cast<void>(walker.add<Crowd>());
    }
    FlowField field;
    int found = 0;
    world.scene.add_system("Ask", Pass::controller, [&](Scene& scene) {
        const glm::vec2 goal{170, 30};
        field.build(scene, {&goal, 1});
        each_overlapping(scene, Circle{goal, 500}, {}, [&](Entity&) { ++found; });
        found += cast(scene, Ray{goal, {0, 30}}) && nearest(scene, goal, 500) != nullptr ? 1 : 0;
    });
    world.step(240);
    const std::size_t warmed_up = test::allocations();
    world.step(120);
    const std::size_t at_end = test::allocations();
    CHECK(warmed_up > 0);
    CHECK(at_end == warmed_up);
    CHECK(found == 360 * 15);
}

TEST_CASE("a steady frame of a horde that is shot at and made up again allocates nothing, on any thread") {
    Services services;
#ifdef SEPTET_HAS_PARALLEL
    services.executor = parallel::create_executor(GENERATE(1, 2));
#endif
    Horde horde(9000, services);
    horde.step(40);
    const std::size_t warmed_up = test::allocations();
    const int hits = horde.hits;
    horde.step(40);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
    CHECK(horde.hits > hits + 100);
}

} // namespace septet::motion
