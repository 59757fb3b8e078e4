#include "ratios.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/pixel.hpp>

namespace septet::bench {
namespace {

constexpr int sprite_count = 10'000;

/// Animated sprites, spread evenly over `area`.
void add_sprites(Scene& scene, const Rect& area) {
    scene.add_bundle<pixel::PixelBundle>();
    const auto sheet = scene.assets().make<pixel::Sheet>("walker", [] {
        return pixel::Sheet::from_grid(Image({64, 16}), {.cell = {16, 16}},
                                       {{"idle", {0}}, {"walk_down", {1, 2}}, {"walk_side", {2, 3}}});
    });
    for (int i = 0; i < sprite_count; ++i) {
        Entity& entity = scene.spawn({scene.random().point_in(area), 0});
        entity.add<pixel::Sprite>({.sheet = sheet});
        entity.add<pixel::Animator>({.clip = "walk"});
        entity.add<Facing>({scene.random().direction()});
    }
    scene.step();
}

void animate_10000_sprites(benchmark::State& state) {
    Scene scene;
    add_sprites(scene, {{0, 0}, {320, 180}});
    while (state.KeepRunning()) scene.step();
    scene.each<const pixel::Sprite>([&](const Entity&, const pixel::Sprite& sprite) {
        if (sprite.frame == 0) state.SkipWithError("a sprite is not walking");
    });
}

void draw_sprites_in(benchmark::State& state, const Rect& area, int expected) {
    Scene scene;
    add_sprites(scene, area);
    NullRenderer renderer;
    while (state.KeepRunning()) scene.render(renderer);
    if (std::cmp_not_equal(renderer.stats().sprites, state.iterations() * expected)) {
        state.SkipWithError("the wrong number of sprites was drawn");
    }
}

void draw_10000_sprites(benchmark::State& state) {
    draw_sprites_in(state, {{8, 16}, {300, 160}}, sprite_count);
}

void cull_10000_sprites(benchmark::State& state) {
    draw_sprites_in(state, {{1000, 0}, {5000, 5000}}, 0);
}

BENCHMARK(animate_10000_sprites);
BENCHMARK(draw_10000_sprites);
BENCHMARK(cull_10000_sprites);

} // namespace
} // namespace septet::bench
