// The engine's storage against plain arrays and EnTT, at 100,000 entities.

#include <ratios.hpp>

#include <septet/engine.hpp>

#ifdef SEPTET_HAS_ENTT
#include <entt/entity/registry.hpp>
#endif

#include <malloc.h>

#include <algorithm>

namespace septet::bench {
namespace {

constexpr std::size_t population = 100'000;
constexpr float move_dt = 1.0F / 64; // exact, so that every way of moving gives the same sums

struct Place {
    glm::vec3 value;
};
struct Velocity {
    glm::vec3 value{64, 0, 0};
};
struct Vigor {
    int value = 1;
};

/// Which entities have a velocity: the same random ones for every contender.
std::vector<bool> chosen(float share) {
    Random random(1);
    std::vector<bool> picks(population);
    for (auto&& pick : picks) pick = random.chance(share);
    return picks;
}

void expect(benchmark::State& state, double found, double wanted) {
    if (found != wanted) state.SkipWithError("the result is wrong");
}

/// Each mover has gone one pixel for each iteration.
void expect_moved(benchmark::State& state, float share, double total_x) {
    const std::vector<bool> picks = chosen(share);
    expect(state, total_x, static_cast<double>(state.iterations() * std::count(picks.begin(), picks.end(), true)));
}

void move_arrays(benchmark::State& state, float share) {
    const std::vector<bool> picks = chosen(share);
    std::vector<Place> places(static_cast<std::size_t>(std::count(picks.begin(), picks.end(), true)));
    const std::vector<Velocity> velocities(places.size());
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < places.size(); ++i) places[i].value += velocities[i].value * move_dt;
        benchmark::ClobberMemory();
    }
    double total = 0;
    for (const Place& place : places) total += place.value.x;
    expect_moved(state, share, total);
}

void spawn_from_one_place(Scene& scene, bool moves) {
    Entity& entity = scene.spawn();
    if (moves) entity.add<Velocity>();
}

/// As a game spawns its bullets in one function and its scenery in another.
void spawn_from_two_places(Scene& scene, bool moves) {
    if (moves) {
        scene.spawn().add<Velocity>();
    } else {
        scene.spawn();
    }
}

template <class Loop> void move_in_scene(benchmark::State& state, float share, void (*spawn)(Scene&, bool), Loop loop) {
    Scene scene;
    for (const bool pick : chosen(share)) spawn(scene, pick);
    scene.step();
    while (state.KeepRunning()) {
        loop(scene);
        benchmark::ClobberMemory();
    }
    double total = 0;
    scene.each<>([&](const Entity& entity) { total += entity.position.x; });
    expect_moved(state, share, total);
}

void move_each(benchmark::State& state, float share, void (*spawn)(Scene&, bool) = spawn_from_one_place) {
    move_in_scene(state, share, spawn, [](Scene& scene) {
        scene.each<const Velocity>([](Entity& entity, const Velocity& v) { entity.position += v.value * move_dt; });
    });
}

void move_query(benchmark::State& state, float share) {
    move_in_scene(state, share, spawn_from_one_place, [](Scene& scene) {
        for (auto [entity, v] : scene.query<const Velocity>()) entity.position += v.value * move_dt;
    });
}

/// A whole life, with the frames that it takes: spawned with two components, admitted, terminated and removed.
void spawn_septet(benchmark::State& state, bool ended_by_system) {
    Scene scene;
    double lived = 0;
    const auto end_all = [&lived](Scene& s) {
        lived += static_cast<double>(s.count<Velocity, Vigor>());
        s.each<>([](Entity& entity) { entity.terminate(); });
    };
    if (ended_by_system) scene.add_system("End", Pass::lifespan, end_all);
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < population; ++i) {
            Entity& entity = scene.spawn();
            entity.add<Velocity>();
            entity.add<Vigor>();
        }
        scene.step();
        if (ended_by_system) continue;
        end_all(scene);
        scene.step();
    }
    expect(state, lived - static_cast<double>(scene.count<>()), static_cast<double>(state.iterations()) * population);
}

/// In a random order, as references between entities are.
std::vector<EntityId> shuffled_ids(Scene& scene) {
    std::vector<EntityId> ids(population);
    for (EntityId& id : ids) {
        Entity& entity = scene.spawn();
        entity.add<Velocity>();
        entity.add<Vigor>();
        id = entity.id();
    }
    scene.step();
    Random(1).shuffle(ids);
    return ids;
}

void toggle_septet(benchmark::State& state) {
    Scene scene;
    const std::vector<EntityId> ids = shuffled_ids(scene);
    std::size_t left_on = 0;
    while (state.KeepRunning()) {
        for (const EntityId id : ids) scene.find(id)->disable<Vigor>();
        left_on += scene.count<Vigor>();
        for (const EntityId id : ids) scene.find(id)->enable<Vigor>();
    }
    expect(state, static_cast<double>(scene.count<Vigor>() - left_on), population);
}

template <class Find> void look_up_in_scene(benchmark::State& state, Find find) {
    Scene scene;
    const std::vector<EntityId> ids = shuffled_ids(scene);
    std::int64_t total = 0;
    while (state.KeepRunning()) {
        for (const EntityId id : ids) {
            if (const Vigor* vigor = find(scene, id)) total += vigor->value;
        }
        benchmark::ClobberMemory();
    }
    expect(state, static_cast<double>(total), static_cast<double>(state.iterations()) * population);
}

void look_up_component(benchmark::State& state) {
    look_up_in_scene(state, [](Scene& scene, EntityId id) { return scene.find<Vigor>(id); });
}

void look_up_through_entity(benchmark::State& state) {
    look_up_in_scene(state, [](Scene& scene, EntityId id) {
        Entity* entity = scene.find(id);
        return entity == nullptr ? nullptr : entity->find<Vigor>();
    });
}

/// By the allocator's own count, so with its overhead and all unused capacity.
void memory_septet(benchmark::State& state) {
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    while (state.KeepRunning()) {
        const double before = in_use();
        Scene scene;
        shuffled_ids(scene);
        state.counters["bytes_beyond_components"] = (in_use() - before) / population - sizeof(Velocity) - sizeof(Vigor);
    }
}

BENCHMARK_CAPTURE(move_arrays, all, 1.0F);
BENCHMARK_CAPTURE(move_arrays, half, 0.5F);
BENCHMARK_CAPTURE(move_arrays, twentieth, 0.05F);
BENCHMARK_CAPTURE(move_each, all, 1.0F);
BENCHMARK_CAPTURE(move_each, half, 0.5F);
BENCHMARK_CAPTURE(move_each, twentieth, 0.05F);
BENCHMARK_CAPTURE(move_each, twentieth_two_places, 0.05F, spawn_from_two_places);
BENCHMARK_CAPTURE(move_query, all, 1.0F);
BENCHMARK_CAPTURE(spawn_septet, in_frame, true);
BENCHMARK_CAPTURE(spawn_septet, between_frames, false);
BENCHMARK(toggle_septet);
BENCHMARK(look_up_component);
BENCHMARK(look_up_through_entity);
BENCHMARK(memory_septet);

#ifdef SEPTET_HAS_ENTT

template <class Loop> void move_in_registry(benchmark::State& state, float share, Loop loop) {
    entt::registry registry;
    for (const bool pick : chosen(share)) {
        const entt::entity entity = registry.create();
        registry.emplace<Place>(entity);
        if (pick) registry.emplace<Velocity>(entity);
    }
    const auto movers = loop(registry);
    while (state.KeepRunning()) {
        movers.each([](Place& place, const Velocity& v) { place.value += v.value * move_dt; });
        benchmark::ClobberMemory();
    }
    double total = 0;
    registry.view<Place>().each([&](const Place& place) { total += place.value.x; });
    expect_moved(state, share, total);
}

void move_entt_view(benchmark::State& state, float share) {
    move_in_registry(state, share, [](entt::registry& registry) { return registry.view<Place, const Velocity>(); });
}

void move_entt_group(benchmark::State& state, float share) {
    move_in_registry(state, share, [](entt::registry& registry) { return registry.group<Place, Velocity>(); });
}

/// With a position too, which every Septet entity has.
entt::entity create_in(entt::registry& registry) {
    const entt::entity entity = registry.create();
    registry.emplace<Place>(entity);
    registry.emplace<Velocity>(entity);
    registry.emplace<Vigor>(entity);
    return entity;
}

void spawn_entt(benchmark::State& state) {
    entt::registry registry;
    std::vector<entt::entity> entities(population);
    double lived = 0;
    while (state.KeepRunning()) {
        for (entt::entity& entity : entities) {
            entity = registry.create();
            registry.emplace<Velocity>(entity);
            registry.emplace<Vigor>(entity);
        }
        lived += static_cast<double>(registry.storage<Vigor>().size());
        for (const entt::entity entity : entities) registry.destroy(entity);
    }
    expect(state, lived - static_cast<double>(registry.storage<Vigor>().size()),
           static_cast<double>(state.iterations()) * population);
}

std::vector<entt::entity> shuffled_entities(entt::registry& registry) {
    std::vector<entt::entity> entities(population);
    for (entt::entity& entity : entities) entity = create_in(registry);
    Random(1).shuffle(entities);
    return entities;
}

void toggle_entt(benchmark::State& state) {
    struct Disabled {};
    entt::registry registry;
    const std::vector<entt::entity> entities = shuffled_entities(registry);
    std::size_t switched_off = 0;
    while (state.KeepRunning()) {
        for (const entt::entity entity : entities) registry.emplace<Disabled>(entity);
        switched_off = registry.storage<Disabled>().size();
        for (const entt::entity entity : entities) registry.erase<Disabled>(entity);
    }
    expect(state, static_cast<double>(switched_off - registry.storage<Disabled>().size()), population);
}

void look_up_entt(benchmark::State& state) {
    entt::registry registry;
    const std::vector<entt::entity> entities = shuffled_entities(registry);
    std::int64_t total = 0;
    while (state.KeepRunning()) {
        for (const entt::entity entity : entities) {
            if (const Vigor* vigor = registry.try_get<Vigor>(entity)) total += vigor->value;
        }
        benchmark::ClobberMemory();
    }
    expect(state, static_cast<double>(total), static_cast<double>(state.iterations()) * population);
}

BENCHMARK_CAPTURE(move_entt_view, all, 1.0F);
BENCHMARK_CAPTURE(move_entt_view, half, 0.5F);
BENCHMARK_CAPTURE(move_entt_view, twentieth, 0.05F);
BENCHMARK_CAPTURE(move_entt_group, all, 1.0F);
BENCHMARK_CAPTURE(move_entt_group, half, 0.5F);
BENCHMARK_CAPTURE(move_entt_group, twentieth, 0.05F);
BENCHMARK(spawn_entt);
BENCHMARK(toggle_entt);
BENCHMARK(look_up_entt);

#endif

const std::array entity_ratios{
    Ratio("move_each/all", "move_arrays/all", 1.2),
    Ratio("move_each/half", "move_arrays/half"),
    Ratio("move_each/twentieth", "move_arrays/twentieth"),
    Ratio("move_each/twentieth_two_places", "move_arrays/twentieth", 1.3),
    Ratio("move_each/twentieth_two_places", "move_entt_group/twentieth"),
    Ratio("move_query/all", "move_each/all", 1.5),
    Ratio("move_each/all", "move_entt_view/all", 1 / 2.5),
    Ratio("move_each/half", "move_entt_view/half", 1),
    Ratio("move_each/twentieth", "move_entt_view/twentieth", 1),
    Ratio("move_each/all", "move_entt_group/all"),
    Ratio("move_each/half", "move_entt_group/half"),
    Ratio("move_each/twentieth", "move_entt_group/twentieth"),
    Ratio("spawn_septet/in_frame", "spawn_entt", 1 / 3.0),
    Ratio("spawn_septet/between_frames", "spawn_entt", 1 / 3.0),
    Ratio("toggle_septet", "toggle_entt", 1),
    Ratio("look_up_component", "look_up_entt", 1),
    Ratio("look_up_through_entity", "look_up_entt", 1),
};

} // namespace
} // namespace septet::bench
