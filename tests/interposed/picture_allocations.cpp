#ifdef SEPTET_HAS_PIXEL

#include "counting_new.hpp"

#include <support/test.hpp>

#include <septet/pixel.hpp>

namespace septet::test {

TEST_CASE("a steady frame with split screen, a minimap, lights, shapes and effects allocates nothing") {
    using namespace pixel;
    Scene scene;
    scene.add_bundle<PixelBundle>();
    scene.singleton<Screen>().scaling = GENERATE(Scaling::whole, Scaling::smooth);
    scene.singleton<SplitScreen>().enabled = true;
    scene.singleton<Lighting>() = {.ambient = colors::black, .bands = 4};
    scene.singleton<ScreenEffects>() = {{{EffectKind::bloom}, {EffectKind::blur}}, {{EffectKind::crt}}};
    auto& grid = scene.singleton<TileGrid>() = TileGrid({{-4, -4}, {8, 8}}, {16, 16});
    grid.set({1, 1}, {.solid = true});
    Assets& assets = scene.assets();
    const Shading shading{assets.make<Shader>("plain", [] { return Shader("plain", "vec4 effect(vec2 uv) {}"); }),
                          {{"u_with_a_rather_long_name", {1}}},
                          assets.make<Texture>("normals", [] { return Texture(Image({2, 2})); })};
    for (int index = 0; index < 3; ++index) {
        Entity& player = scene.spawn({index * 10, 0, 0});
        player.add<Player>({index});
        player.add<CameraTarget>();
        player.add<Sprite>({.size = {8, 8}});
        player.add(shading);
        player.add<Occluder>();
        player.add<Light>({.flicker = 0.2F, .shadows = static_cast<Shadow>(index)});
        player.add<Polygon>({.points = {{0, 0}, {9, 0}, {3, 3}, {0, 9}}, .thickness = 1});
        player.add<Trail>();
    }
    scene.spawn().add<Viewport>({.area = {{0, 0}, {40, 30}}, .player = 1, .effects = {{EffectKind::greyscale}}});
    scene.add_system("Sway", Pass::physics, [](Scene& now) {
        now.each<Player>(
            [&](Entity& player, const Player&) { player.position.y += now.frame() % 2 == 0 ? 1.0F : -1.0F; });
    });
    NullRenderer renderer;
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t warmed_up = allocations();
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t at_end = allocations();
    CHECK(at_end == warmed_up);
    CHECK(renderer.stats().draw_calls > std::uint64_t{120} * 40);
}

} // namespace septet::test

#endif
