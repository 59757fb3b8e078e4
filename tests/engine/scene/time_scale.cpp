#include <engine/parts.hpp>

namespace septet::test {
namespace {

/// How many steps pass until it holds.
int steps_until(Scene& scene, FunctionRef<bool()> done) {
    int steps = 0;
    for (; !done() && steps < 1000; ++steps) scene.step();
    return steps;
}

TEST_CASE("dt, time, delays, tweens, lifetimes and intervals follow the time scale") {
    const float factor = GENERATE(0.1F, 0.5F, 1.0F, 2.0F);
    const auto expected = static_cast<int>(std::lround(30 / factor));
    CoreScene scene;
    scene.singleton<TimeScale>().factor = factor;

    SECTION("dt and time") {
        float sum = 0;
        scene.add_system("Sum", Pass::physics, [&](Scene& in) { sum += in.dt(); });
        step(scene, expected);
        CHECK(sum == Approx(0.5));
        CHECK(scene.time() == Approx(0.5));
        CHECK(scene.unscaled_time() == Approx(expected / 60.0));
    }
    SECTION("a delay") {
        const RoutineHandle waiting = scene.start([]() -> Routine { co_await delay(0.5F); });
        scene.step();
        CHECK(steps_until(scene, [&] { return !waiting.running(); }) == expected);
    }
    SECTION("a tween") {
        Entity& entity = scene.spawn();
        float progress = 0;
        const auto apply = [&](float now) { return (progress = now) >= 0; };
        tween(entity, apply, 0.5F, Ease::linear);
        CHECK(steps_until(scene, [&] { return progress == 1; }) == expected);
    }
    SECTION("a lifetime") {
        Entity& entity = scene.spawn();
        entity.add<Lifetime>({0.5F});
        const EntityId id = entity.id();
        CHECK(steps_until(scene, [&] { return scene.find(id) == nullptr; }) == expected);
    }
    SECTION("an interval") {
        float since = 0;
        scene.add_system("Rare", Pass::gather, [&](Scene& in) { since = in.dt(); }).every(0.5F);
        CHECK(steps_until(scene, [&] { return since > 0; }) == expected);
        CHECK(since == Approx(0.5));
    }
}

TEST_CASE("a hit stop holds systems and routines for its time, but not events or what is unscaled") {
    CoreScene scene;
    int scaled = 0;
    int unscaled = 0;
    int pings = 0;
    scene.add_system("Scaled", Pass::physics, [&](Scene&) { ++scaled; });
    scene.add_system("Unscaled", Pass::physics, [&](Scene& in) { unscaled += in.dt() == in.services().dt ? 1 : 0; })
        .unscaled();
    scene.on<Ping>([&](const Ping&) { ++pings; });
    const RoutineHandle slowed = scene.start([]() -> Routine { co_await delay(0.05F); });
    RoutineHandle inherited;
    const RoutineHandle real = scene.start([&]() -> Routine {
        const Unscaled full_speed(scene);
        inherited = scene.start([]() -> Routine { co_await delay(0.05F); });
        co_await delay(0.05F);
    });
    scene.step();
    scene.singleton<TimeScale>().stop_for(0.1F);
    scene.singleton<TimeScale>().stop_for(0.02F);
    scene.emit(Ping{});
    step(scene, 6);
    CHECK(std::tuple(scaled, unscaled, pings) == std::tuple(1, 7, 1));
    CHECK(std::tuple(slowed.running(), real.running(), inherited.running()) == std::tuple(true, false, false));
    CHECK(scene.time() == Approx(1 / 60.0));
    step(scene, 3);
    CHECK(scaled == 4);
    CHECK_FALSE(slowed.running());
}

TEST_CASE("each press and release during a hit stop reaches every system once") {
    const int pressed_on = GENERATE(range(0, 8));
    const int held_for = GENERATE(1, 2, 9);
    CoreScene scene;
    const auto watch = [&](const char* name, std::string& seen) {
        return scene.add_system(name, Pass::controller, [&seen](Scene& in) {
            if (in.input().pressed("jump")) seen += in.input().held("jump") ? "p" : "?";
            if (in.input().released("jump")) seen += in.input().held("jump") ? "?" : "r";
        });
    };
    std::string scaled;
    std::string unscaled;
    watch("Scaled", scaled);
    watch("Unscaled", unscaled).unscaled();
    for (int frame = 0; frame < 20; ++frame) {
        if (frame == 2) scene.singleton<TimeScale>().stop_for(4 / 60.0F);
        if (frame == pressed_on) scene.input().press("jump");
        if (frame == pressed_on + held_for) scene.input().release("jump");
        scene.step();
    }
    CHECK(scaled == "pr");
    CHECK(unscaled == "pr");
    CHECK_FALSE(scene.input().held("jump"));
}

TEST_CASE("a press that a menu has consumed while time stood still does not reach the game") {
    CoreScene scene;
    bool jumped = false;
    scene.add_system("Menu", Pass::gather, [](Scene& in) { in.input().consume(); }).unscaled();
    scene.add_system("Game", Pass::controller, [&](Scene& in) { jumped = jumped || in.input().pressed("jump"); });
    scene.singleton<TimeScale>().stop_for(0.05F);
    scene.input().press("jump");
    step(scene, 6);
    CHECK_FALSE(jumped);
}

TEST_CASE("a time scale that is negative, too large or no number is an error") {
    CoreScene scene;
    scene.singleton<TimeScale>().factor = GENERATE(-1.0F, 9.0F, std::nanf(""));
    CHECK_THAT(error_of([&] { scene.step(); }), mentions("TimeScale: its factor must be from 0 to 8"));
}

} // namespace
} // namespace septet::test
