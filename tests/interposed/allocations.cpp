#include "counting_new.hpp"

#include <engine/parts.hpp>

namespace septet::test {
namespace {

TEST_CASE("a steady frame that spawns and removes entities allocates nothing") {
    CoreScene scene;
    scene.prefabs().add("spark", [](Entity& entity) {
        entity.add<Lifetime>({0.1F});
        entity.add<Number>();
    });
    scene.add_system("Spawn", Pass::lifespan, [](Scene& s) {
        for (int i = 0; i < 100; ++i) {
            Entity& spark = *s.spawn_prefab("spark");
            spark.on<Mark>([](const Mark&) {});
            Entity& trail = s.spawn();
            trail.set_name("trail");
            trail.set_parent(&spark);
            trail.add<Words>({"short"});
            trail.set<Words>({"again"});
        }
    });
    scene.add_system("Churn", Pass::interact, [](Scene& s) {
        s.each<Number>([&](Entity& entity, Number&) {
            entity.disable<Number>();
            entity.enable<Number>();
            s.emit(Ping{});
        });
        s.each_parallel<Words>([](ParallelEntity entity, Words&) { entity.emit(Ping{}); });
        s.frame() % 2 == 0 ? s.input().press("jump") : s.input().release("jump");
    });
    scene.add_system("Draw", Pass::render, [](const Scene& s, RenderContext& context) {
        s.each<Number>(
            [&](const Entity& e, const Number&) { context.fill(Circle{context.position(e), 2}, colors::white); });
    });
    int heard = 0;
    scene.on<Ping>([&](const Ping&) { ++heard; });
    scene.start([]() -> Routine {
        while (true) {
            co_await delay(0.05F);
            co_await next_event<Ping>();
        }
    });
    NullRenderer renderer;
    const std::size_t at_start = allocations();
    for (int i = 0; i < 100; ++i) scene.step(renderer);

    const std::size_t warmed_up = allocations();
    heard = 0;
    for (int i = 0; i < 100; ++i) scene.step(renderer);
    const std::size_t at_end = allocations();
    CHECK(warmed_up > at_start);
    CHECK(at_end == warmed_up);
    CHECK(heard == 100 * 1200);
}

} // namespace
} // namespace septet::test
