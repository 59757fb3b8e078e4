#include <ratios.hpp>

#include <septet/parallel.hpp>
#include <septet/survivors.hpp>
#include <swarm.hpp>

namespace septet::bench {
namespace {

/// By then the horde has settled and every weapon has fired.
constexpr int steps_to_settle = 120;
/// The same steps for each, so that they do the same work.
constexpr int timed_steps = 30;

/// What `septet-swarm --enemies N` runs.
struct Siege {
    Scene scene;

    Siege(std::int64_t enemies, std::int64_t threads, int steps)
        : scene({.files = std::make_shared<DiskFilesystem>(
                     std::vector<std::string>{SEPTET_SOURCE_DIR "/samples/swarm/assets"}),
                 .executor = parallel::create_executor(static_cast<int>(threads))}) {
        swarm::siege(scene, static_cast<int>(enemies));
        step(steps);
    }

    void step(int steps) {
        for (int i = 0; i < steps; ++i) scene.step();
    }

    std::vector<glm::vec3> places() {
        std::vector<glm::vec3> all;
        for (const Entity& enemy : scene.query<survivors::Hunter>()) all.push_back(enemy.position);
        return all;
    }
};

void whole_step(benchmark::State& state) {
    const std::int64_t enemies = state.range(0);
    Siege siege(enemies, 1, steps_to_settle);
    for ([[maybe_unused]] auto run : state) siege.scene.step();
    if (std::ssize(siege.places()) < enemies - enemies / 100) state.SkipWithError("the horde was not kept up");
}

/// A turn is ten steps, so that few begin with cold caches and a sleeping thread.
void ten_steps_on_two_threads(benchmark::State& state) {
    Siege two(50000, 2, steps_to_settle);
    Siege one(50000, 1, steps_to_settle);
    by_turns(state, [&] { two.step(10); }, [&] { one.step(10); });
    if (two.places() != one.places()) state.SkipWithError("the enemies are not where they are on one thread");
}

void time_steps(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(timed_steps)->Repetitions(7)->Unit(benchmark::kMillisecond);
}

BENCHMARK(whole_step)->Name("swarm/step_5k")->Arg(5000)->Apply(time_steps);
BENCHMARK(whole_step)->Name("swarm/step_50k")->Arg(50000)->Apply(time_steps);
BENCHMARK(ten_steps_on_two_threads)->Name("swarm/two_threads")->UseManualTime()->Apply(time_steps)->Iterations(10);
const Ratio swarm_scales("swarm/step_50k", "swarm/step_5k", 13);
const Ratio swarm_shares("swarm/two_threads", "swarm/two_threads/peer", 1 / 1.6);

} // namespace
} // namespace septet::bench
