// That saving and loading take time in proportion to the number of entities.

#include <ratios.hpp>

#include <septet/engine.hpp>

namespace septet::bench {
namespace {

void spawn_persistent(Scene& scene, int count, float seconds) {
    scene.add_bundle<CoreBundle>();
    for (int i = 0; i < count; ++i) {
        Entity& entity = scene.spawn();
        entity.add<Origin>({"world.tmx", std::to_string(i)});
        entity.add<Persistent>({.components = {"Lifetime"}, .position = true});
        entity.add<Lifetime>({seconds});
    }
}

void expect_loaded(benchmark::State& state, Scene& scene, int count) {
    scene.step();
    int restored = 0;
    scene.each<Lifetime>([&](Entity&, const Lifetime& lifetime) { restored += lifetime.seconds > 50 ? 1 : 0; });
    if (restored != count) state.SkipWithError("not every entity was restored");
}

void save_and_load_game(benchmark::State& state, int count) {
    while (state.KeepRunning()) {
        const auto saves = std::make_shared<MemoryFilesystem>();
        Scene saved({.saves = saves});
        spawn_persistent(saved, count, 100);
        save_game(saved, "a");

        Scene loaded({.saves = saves});
        load_game(loaded, "a");
        spawn_persistent(loaded, count, 1);
        enter_map(loaded, "world.tmx");
        expect_loaded(state, loaded, count);
    }
}

void write_and_read_scene(benchmark::State& state, int count) {
    Scene saved;
    spawn_persistent(saved, count, 100);
    while (state.KeepRunning()) {
        Scene loaded;
        loaded.add_bundle<CoreBundle>();
        read_scene(loaded, parse_json(to_json(write_scene(saved)), "scene.json"), "scene.json");
        expect_loaded(state, loaded, count);
    }
}

BENCHMARK_CAPTURE(save_and_load_game, 10000, 10'000)->Repetitions(7);
BENCHMARK_CAPTURE(save_and_load_game, 100000, 100'000)->Repetitions(7);
BENCHMARK_CAPTURE(write_and_read_scene, 10000, 10'000)->Repetitions(7);
BENCHMARK_CAPTURE(write_and_read_scene, 100000, 100'000)->Repetitions(7);

const std::array save_ratios{Ratio("save_and_load_game/100000", "save_and_load_game/10000", 12),
                             Ratio("write_and_read_scene/100000", "write_and_read_scene/10000", 12)};

} // namespace
} // namespace septet::bench
