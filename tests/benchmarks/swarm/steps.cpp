#include <ratios.hpp>

#include <septet/parallel.hpp>
#include <septet/survivors.hpp>
#include <swarm.hpp>

#ifdef SEPTET_HAS_BOX2D
#include <box2d_pairs.hpp>
#endif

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
const Ratio swarm_shares("swarm/two_threads", "swarm/two_threads/peer", 1 / 1.5);

#ifdef SEPTET_HAS_BOX2D

/// Only the pairs among those same enemies, over the same steps.
void box2d_among_enemies(benchmark::State& state, Box2dPairs::Way way) {
    Siege siege(50000, 1, steps_to_settle - Box2dPairs::warm_up_steps);
    Scene& scene = siege.scene;
    Box2dPairs peer(way);
    peer.measure(state, scene, motion::layer::enemies);

    // Enemies part as a crowd and have no contacts with each other, so they are given some, to compare.
    scene.each<motion::Collider>(
        [](Entity&, motion::Collider& collider) { collider.mask = collider.layer & motion::layer::enemies; });
    scene.find_system<motion::ContactSystem>()->interact(scene);
    if (peer.sorted_pairs() != pairs_in(scene.singleton<motion::Contacts>())) {
        state.SkipWithError("Box2D's pairs differ from the contacts");
    }
}

void box2d_queries_enemies(benchmark::State& state) {
    box2d_among_enemies(state, Box2dPairs::Way::query);
}

void box2d_keeps_enemies(benchmark::State& state) {
    box2d_among_enemies(state, Box2dPairs::Way::keep);
}

BENCHMARK(box2d_queries_enemies)->Name("swarm/box2d_tree_50k")->UseManualTime()->Apply(time_steps);
BENCHMARK(box2d_keeps_enemies)->Name("swarm/box2d_kept_pairs_50k")->UseManualTime()->Apply(time_steps);
const Ratio swarm_against_tree("swarm/step_50k", "swarm/box2d_tree_50k", 1.0 / 15);
const Ratio swarm_against_kept("swarm/step_50k", "swarm/box2d_kept_pairs_50k");

#endif

} // namespace
} // namespace septet::bench
