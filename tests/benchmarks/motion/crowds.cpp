#include <ratios.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/motion.hpp>

#ifdef SEPTET_HAS_BOX2D
#include <box2d_pairs.hpp>
#endif

#include <chrono>
#include <cmath>

namespace septet::bench {
namespace {

/// Boxes of 8 pixels that drift about, one to each 20 by 20 pixels.
void strew_bodies(Scene& scene, std::int64_t count, motion::Layers mask, bool crowd) {
    scene.add_bundle<motion::MotionBundle>();
    const Rect area{{}, glm::vec2(20 * std::sqrt(static_cast<float>(count)))};
    scene.singleton<TileGrid>() = TileGrid({{}, area.size / 16.0F + 1.0F}, {16, 16});
    scene.singleton<motion::MotionSettings>().fenced = true;
    for (std::int64_t i = 0; i < count; ++i) {
        Entity& entity = scene.spawn({scene.random().point_in(area.grown({-8, -8})), 0});
        entity.add<motion::Collider>({.size = {8, 8}, .mask = mask});
        entity.add<motion::Body>({.velocity = scene.random().direction() * 30.0F, .bounce = 1});
        if (crowd) entity.add<motion::Crowd>();
    }
    scene.step();
}

/// Whether the first entities have the contacts that testing them against all gives.
bool contacts_agree(Scene& scene) {
    int checked = 0;
    for (auto [entity, collider] : scene.query<const motion::Collider>()) {
        std::size_t touching = 0;
        scene.each<const motion::Collider>(
            [&, self = &entity, box = collider.bounds(entity.position)](Entity& other, const motion::Collider& its) {
                if (&other != self && overlaps(box, its.bounds(other.position))) ++touching;
            });
        if (scene.singleton<motion::Contacts>().of(entity.id()).size() != touching) return false;
        if (++checked == 100) break;
    }
    return true;
}

void step_with_contacts(benchmark::State& state) {
    Scene scene;
    strew_bodies(scene, state.range(0), motion::layer::any, false);
    for ([[maybe_unused]] auto run : state) scene.step();
    if (!contacts_agree(scene)) state.SkipWithError("the contacts differ from those of all pairs");
}

/// Only the search: indexing the boxes, finding the pairs, and listing each from both sides in order.
void find_pairs(benchmark::State& state) {
    Scene scene;
    strew_bodies(scene, state.range(0), motion::layer::any, false);
    scene.enable_system<motion::ContactSystem>(false);
    for ([[maybe_unused]] auto run : state) {
        scene.step();
        const auto start = std::chrono::steady_clock::now();
        scene.find_system<motion::ContactSystem>()->interact(scene);
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    if (!contacts_agree(scene)) state.SkipWithError("the contacts differ from those of all pairs");
}

void step_with_crowd(benchmark::State& state) {
    Scene scene;
    strew_bodies(scene, state.range(0), motion::layer::none, true);
    for ([[maybe_unused]] auto run : state) scene.step();
    const Rect bounds = scene.singleton<TileGrid>().bounds();
    bool escaped = false;
    scene.each<const motion::Body>(
        [&](Entity& entity, const motion::Body&) { escaped = escaped || !bounds.contains(motion::center_of(entity)); });
    if (escaped) state.SkipWithError("a body has left the map");
}

BENCHMARK(step_with_contacts)->Name("motion/contacts_5k")->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(step_with_contacts)->Name("motion/contacts_50k")->Arg(50000)->Unit(benchmark::kMillisecond);
BENCHMARK(step_with_crowd)->Name("motion/crowd_5k")->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(step_with_crowd)->Name("motion/crowd_50k")->Arg(50000)->Unit(benchmark::kMillisecond);
BENCHMARK(find_pairs)->Name("motion/pairs_5k")->Arg(5000)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(find_pairs)->Name("motion/pairs_50k")->Arg(50000)->UseManualTime()->Unit(benchmark::kMillisecond);
const Ratio contacts_scale("motion/contacts_50k", "motion/contacts_5k");
const Ratio crowd_scales("motion/crowd_50k", "motion/crowd_5k");

#ifdef SEPTET_HAS_BOX2D

/// The same boxes over the same steps.
void box2d_finds_pairs(benchmark::State& state, Box2dPairs::Way way) {
    Scene scene;
    strew_bodies(scene, state.range(0), motion::layer::any, false);
    Box2dPairs peer(way);
    peer.measure(state, scene, motion::layer::any);
    if (peer.sorted_pairs() != pairs_in(scene.singleton<motion::Contacts>())) {
        state.SkipWithError("Box2D's pairs differ from the contacts");
    }
}

void box2d_queries(benchmark::State& state) {
    box2d_finds_pairs(state, Box2dPairs::Way::query);
}

void box2d_keeps(benchmark::State& state) {
    box2d_finds_pairs(state, Box2dPairs::Way::keep);
}

BENCHMARK(box2d_queries)->Name("motion/box2d_tree_5k")->Arg(5000)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(box2d_queries)->Name("motion/box2d_tree_50k")->Arg(50000)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(box2d_keeps)->Name("motion/box2d_kept_pairs_5k")->Arg(5000)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(box2d_keeps)->Name("motion/box2d_kept_pairs_50k")->Arg(50000)->UseManualTime()->Unit(benchmark::kMillisecond);
const Ratio few_against_kept("motion/pairs_5k", "motion/box2d_kept_pairs_5k", 1);
const Ratio many_against_kept("motion/pairs_50k", "motion/box2d_kept_pairs_50k", 1);
const Ratio few_against_tree("motion/pairs_5k", "motion/box2d_tree_5k");
const Ratio many_against_tree("motion/pairs_50k", "motion/box2d_tree_50k");

#endif

} // namespace
} // namespace septet::bench
