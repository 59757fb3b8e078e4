#include "yard.hpp"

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

namespace septet::bullet {

TEST_CASE("the module's own work in a steady frame allocates nothing") {
    Yard yard;
    yard.scene.singleton<BulletSettings>().sleep_speed = 0;
    for (int i = 0; i < 4; ++i) yard.body({5, 0.5F + static_cast<float>(i), 0}, {}, {.bounce = 0.1F, .reports = true});
    yard.body({-5, 3, 0}).add<Joint>({.motor_speed = 1, .motor_torque = 10});
    yard.body({0, 0.5F, 0}, {.angular_velocity = {0, 1, 0}, .kinematic = true}, {.size = {4, 1, 4}});
    yard.walker({1.5F, 1, 0});
    yard.scene.spawn({1.5F, 2, 0}).add<Trigger>();
    int found = 0;
    yard.scene.add_system("Ask", Pass::controller, [&](Scene& scene) {
        each_overlapping(scene, {.size = glm::vec3(0.5F), .center = {5, 0.5F, 0}}, {}, [&](Entity&) { ++found; });
        found += cast(scene, Ray3D{{9, 9, 9}, {9, -9, 9}}) && cast(scene, {.center = {9, 9, 9}}, {0, -20, 0}) ? 1 : 0;
    });
    yard.step(400);
    const std::size_t warmed_up = allocations;
    yard.step(400);
    const std::size_t at_end = allocations;
    CHECK(warmed_up > 0);
    CHECK(at_end == warmed_up);
    CHECK(found == 800 * 2);
}

} // namespace septet::bullet
