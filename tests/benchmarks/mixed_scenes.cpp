// Scenes as games leave them: many prefabs, spawned and removed in no order, under many small systems.

#include <ratios.hpp>

#include <septet/engine.hpp>

#ifdef SEPTET_HAS_ENTT
#include <entt/entity/registry.hpp>
#endif

namespace septet::bench {
namespace {

constexpr std::size_t mixed_population = 100'000;
constexpr int mixed_prefabs = 20;
constexpr int churn_rounds = 40;
constexpr float mixed_dt = 1.0F / 64;

struct Drift {
    glm::vec3 value{64, 0, 0};
};

/// The first `moving` of the prefabs have a `Drift`. In each round of churn, a random quarter of all entities is
/// replaced by new ones of random prefabs.
void fill_and_churn(Scene& scene, int moving) {
    for (int prefab = 0; prefab < mixed_prefabs; ++prefab) {
        scene.prefabs().add(std::to_string(prefab), [moves = prefab < moving](Entity& entity) {
            if (moves) entity.add<Drift>();
        });
    }
    Random random(1);
    std::vector<EntityId> ids(mixed_population);
    for (int round = 0; round <= churn_rounds; ++round) {
        for (const EntityId id : ids) {
            if (id && random.chance(0.25F)) scene.find(id)->terminate();
        }
        scene.step();
        for (EntityId& id : ids) {
            if (scene.find(id) == nullptr) id = scene.spawn_prefab(std::to_string(random.bits() % mixed_prefabs))->id();
        }
        scene.step();
    }
}

void drift_churned(benchmark::State& state, int moving) {
    Scene scene;
    fill_and_churn(scene, moving);
    while (state.KeepRunning()) {
        scene.each<const Drift>([](Entity& entity, const Drift& drift) { entity.position += drift.value * mixed_dt; });
        benchmark::ClobberMemory();
    }
    double total = 0;
    scene.each<>([&](const Entity& entity) { total += entity.position.x; });
    if (total != static_cast<double>(state.iterations()) * static_cast<double>(scene.count<Drift>())) {
        state.SkipWithError("the result is wrong");
    }
}

void drift_arrays(benchmark::State& state, int moving) {
    Scene twin;
    fill_and_churn(twin, moving);
    std::vector<glm::vec3> places(twin.count<Drift>(), glm::vec3(0));
    const std::vector<Drift> drifts(places.size());
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < places.size(); ++i) places[i] += drifts[i].value * mixed_dt;
        benchmark::ClobberMemory();
    }
    if (places.back().x != static_cast<float>(state.iterations())) state.SkipWithError("the result is wrong");
}

BENCHMARK_CAPTURE(drift_churned, half, mixed_prefabs / 2);
BENCHMARK_CAPTURE(drift_churned, twentieth, 1);
BENCHMARK_CAPTURE(drift_arrays, half, mixed_prefabs / 2);
BENCHMARK_CAPTURE(drift_arrays, twentieth, 1);

// 200 systems, each of which adds one of 100 component types to another, over 2,000 entities of 50 prefabs.

constexpr std::size_t small_population = 2000;
constexpr std::size_t small_types = 100;
constexpr std::size_t small_systems = 200;
constexpr std::size_t small_prefabs = 50;

template <std::size_t Index> struct Tally {
    std::uint32_t count = 0;
    std::uint32_t step = Index;
};

constexpr std::size_t written_by(std::size_t system) {
    return system % small_types;
}
constexpr std::size_t read_by(std::size_t system) {
    return (system + 1 + system / small_types) % small_types;
}

template <std::size_t Count, class Fn> void for_indices(Fn fn) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
        (void)std::initializer_list<int>{(fn(std::integral_constant<std::size_t, I>{}), 0)...};
    }(std::make_index_sequence<Count>{});
}

struct SmallWorld {
    /// Each prefab has two runs of five types, since components that work together come together.
    std::array<std::array<bool, small_types>, small_prefabs> has{};
    std::array<std::size_t, small_population> prefab_of{};
    std::uint32_t sum_a_frame = 0;

    SmallWorld() {
        Random random(2);
        for (auto& types : has) {
            for (const std::uint64_t first : {random.bits() % small_types, random.bits() % small_types}) {
                for (std::size_t i = 0; i < 5; ++i) types[(first + i) % small_types] = true;
            }
        }
        for (std::size_t& prefab : prefab_of) {
            prefab = random.bits() % small_prefabs;
            for (std::size_t system = 0; system < small_systems; ++system) {
                if (!has[prefab][written_by(system)] || !has[prefab][read_by(system)]) continue;
                sum_a_frame += static_cast<std::uint32_t>(read_by(system));
            }
        }
    }

    void check(benchmark::State& state, std::uint32_t sum) const {
        if (sum != sum_a_frame * static_cast<std::uint32_t>(state.iterations())) state.SkipWithError("wrong sum");
    }
};

template <std::size_t Index> class TallySystem final : public ISystem {
public:
    void physics(Scene& scene) override {
        scene.each<Tally<written_by(Index)>, const Tally<read_by(Index)>>(
            [](Entity&, auto& to, const auto& from) { to.count += from.step; });
    }
};

void small_systems_septet(benchmark::State& state, bool with_prefabs) {
    const SmallWorld world;
    Scene scene;
    const auto fill = [&](std::size_t prefab, Entity& entity) {
        for_indices<small_types>([&](auto type) {
            if (world.has[prefab][type]) entity.add<Tally<type>>();
        });
    };
    for (std::size_t prefab = 0; prefab < small_prefabs; ++prefab) {
        scene.prefabs().add(std::to_string(prefab), [=](Entity& entity) { fill(prefab, entity); });
    }
    for (const std::size_t prefab : world.prefab_of) {
        with_prefabs ? void(scene.spawn_prefab(std::to_string(prefab))) : fill(prefab, scene.spawn());
    }
    for_indices<small_systems>([&](auto system) { scene.add_system<TallySystem<system>>(); });
    while (state.KeepRunning()) scene.step();
    std::uint32_t sum = 0;
    for_indices<small_types>([&](auto type) {
        scene.each<const Tally<type>>([&](const Entity&, const auto& tally) { sum += tally.count; });
    });
    world.check(state, sum);
}

BENCHMARK_CAPTURE(small_systems_septet, prefabs, true);
BENCHMARK_CAPTURE(small_systems_septet, loose, false);

#ifdef SEPTET_HAS_ENTT

/// Each system keeps its view, which spares it the look-up of the storage in each frame.
void small_systems_entt(benchmark::State& state) {
    const SmallWorld world;
    entt::registry registry;
    for (const std::size_t prefab : world.prefab_of) {
        const entt::entity entity = registry.create();
        for_indices<small_types>([&](auto type) {
            if (world.has[prefab][type]) registry.emplace<Tally<type>>(entity);
        });
    }
    std::vector<std::function<void()>> systems;
    for_indices<small_systems>([&](auto system) {
        systems.emplace_back([view = registry.view<Tally<written_by(system)>, const Tally<read_by(system)>>()] {
            view.each([](auto& to, const auto& from) { to.count += from.step; });
        });
    });
    while (state.KeepRunning()) {
        for (const auto& system : systems) system();
    }
    std::uint32_t sum = 0;
    for_indices<small_types>([&](auto type) {
        for (const auto& tally : registry.storage<Tally<type>>()) sum += tally.count;
    });
    world.check(state, sum);
}

BENCHMARK(small_systems_entt);

#endif

const std::array mixed_ratios{
    Ratio("drift_churned/half", "drift_arrays/half", 1.3),
    Ratio("drift_churned/twentieth", "drift_arrays/twentieth", 1.3),
    Ratio("small_systems_septet/prefabs", "small_systems_entt", 1 / 1.5),
    Ratio("small_systems_septet/loose", "small_systems_entt", 1 / 1.5),
};

} // namespace
} // namespace septet::bench
