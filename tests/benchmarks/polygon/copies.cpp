#include "ratios.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon.hpp>

#include <glm/gtc/quaternion.hpp>

// What the CPU does to draw many copies of a mesh. The renderer is the null one.
namespace septet::bench {
namespace {

constexpr std::uint64_t copy_count = 10'000;
constexpr std::uint64_t box_triangles = 12;
/// The camera's and the two shadow maps'.
constexpr std::uint64_t passes_in_3d = 3;

/// Turned boxes in a field of 10 metres square round `middle`.
void add_copies(Scene& scene, glm::vec3 middle) {
    scene.add_bundle<polygon::PolygonBundle>();
    scene.singleton<Camera3D>().position = {0, 14, 10};
    scene.singleton<polygon::Sky>().visible = false;
    scene.singleton<polygon::Picture3D>().effects.clear();
    for (std::uint64_t i = 0; i < copy_count; ++i) {
        const glm::vec2 place = scene.random().point_in(Rect{{-5, -5}, {10, 10}});
        Entity& entity = scene.spawn(middle + glm::vec3(place.x, 0, place.y));
        entity.add<polygon::Visual>({.size = glm::vec3(0.1F)});
        entity.add(Orientation::turned(place.x));
    }
    scene.step();
}

void check_copies(benchmark::State& state, const IRenderer& renderer, std::uint64_t passes) {
    const std::uint64_t calls = passes * static_cast<std::uint64_t>(state.iterations());
    if (renderer.stats().draw_calls != calls || renderer.stats().triangles != calls * copy_count * box_triangles) {
        state.SkipWithError("the copies were not drawn in one call a pass");
    }
}

void draw_10000_meshes(benchmark::State& state) {
    Scene scene;
    add_copies(scene, {});
    NullRenderer renderer;
    while (state.KeepRunning()) scene.render(renderer);
    check_copies(state, renderer, passes_in_3d);
}

/// The least that could be done: one loop that makes the matrices, with no culling, materials or interpolation.
void draw_10000_meshes_by_hand(benchmark::State& state) {
    Scene scene;
    add_copies(scene, {});
    NullRenderer renderer;
    const auto mesh = renderer.create_mesh(polygon::shapes::box());
    std::vector<MeshInstance> instances;
    while (state.KeepRunning()) {
        instances.clear();
        scene.each<const polygon::Visual, const Orientation>(
            [&](const Entity& entity, const polygon::Visual& visual, const Orientation& turn) {
                glm::mat4 matrix = glm::mat4_cast(turn.rotation);
                for (int axis = 0; axis < 3; ++axis) matrix[axis] *= visual.size[axis];
                matrix[3] = glm::vec4(entity.position, 1);
                instances.push_back({matrix, visual.color});
            });
        benchmark::DoNotOptimize(instances.data());
        for (std::uint64_t pass = 0; pass < passes_in_3d; ++pass) renderer.draw_mesh(*mesh, instances, {});
    }
    check_copies(state, renderer, passes_in_3d);
}

void cull_10000_meshes(benchmark::State& state) {
    Scene scene;
    add_copies(scene, {500, 0, 0});
    NullRenderer renderer;
    while (state.KeepRunning()) scene.render(renderer);
    check_copies(state, renderer, 0);
}

BENCHMARK(draw_10000_meshes);
BENCHMARK(draw_10000_meshes_by_hand);
BENCHMARK(cull_10000_meshes);
const Ratio meshes_to_by_hand("draw_10000_meshes", "draw_10000_meshes_by_hand");

} // namespace
} // namespace septet::bench
