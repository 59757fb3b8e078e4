#include "world.hpp"

#include <cstdlib>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library has its own names
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(bytes + 1);
}
void* operator new(std::size_t bytes) {
    void* memory = operator new(bytes, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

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
    const std::size_t warmed_up = allocations;
    world.step(120);
    const std::size_t at_end = allocations;
    CHECK(warmed_up > 0);
    CHECK(at_end == warmed_up);
    CHECK(found == 360 * 15);
}

} // namespace septet::motion
