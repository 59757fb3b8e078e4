// What routines cost while they wait.

#include <ratios.hpp>

#include <septet/engine.hpp>

namespace septet::bench {
namespace {

constexpr int routine_count = 100'000;
constexpr float long_wait = 1e7F;

Routine sleep_in_delay(int& begun) {
    ++begun;
    co_await delay(long_wait);
}

/// The same wait, but asked in every frame whether it is over.
Routine poll_the_clock(Scene& scene, int& begun) {
    ++begun;
    co_await until([&scene] { return scene.time() > long_wait; });
}

void frame_with_routines(benchmark::State& state, int count, bool polling) {
    Scene scene;
    scene.add_bundle<CoreBundle>();
    int begun = 0;
    for (int i = 0; i < count; ++i)
        scene.start([&] { return polling ? poll_the_clock(scene, begun) : sleep_in_delay(begun); });
    for (int i = 0; i < 3; ++i) scene.step();
    while (state.KeepRunning()) scene.step();
    if (begun != count) state.SkipWithError("not every routine has begun");
}

BENCHMARK_CAPTURE(frame_with_routines, none, 0, false);
BENCHMARK_CAPTURE(frame_with_routines, asleep, routine_count, false);
BENCHMARK_CAPTURE(frame_with_routines, polling, routine_count, true);

const Ratio asleep_against_none("frame_with_routines/asleep", "frame_with_routines/none");
const Ratio asleep_against_polling("frame_with_routines/asleep", "frame_with_routines/polling", 0.02);

} // namespace
} // namespace septet::bench
