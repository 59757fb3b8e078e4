// 100 moving lights on a screen of 320 x 180, which they cover 16 times, against the same frame with no light.

#include <ratios.hpp>

#include <septet/pixel.hpp>
#include <septet/sdl.hpp>

namespace septet::bench {
namespace {

constexpr int light_count = 100;
constexpr float light_range = 48;
constexpr glm::ivec2 room_cells{20, 12};
constexpr Rect room_area{{0, 0}, {320, 180}};

/// A tiled floor with walls on a sixth of it, and a moving sprite for each light.
void furnish_room(Scene& scene) {
    scene.add_bundle<pixel::PixelBundle>();
    const auto stone = scene.assets().make<Texture>("stone", [] { return Texture(Image({32, 16}, {160, 150, 140})); });
    auto& map = scene.singleton<Tilemap>();
    for (const int x : {0, 16}) map.art.push_back({.picture = {stone, {{x, 0}, {16, 16}}}, .size = {16, 16}});
    const std::size_t count = std::size_t{room_cells.x} * room_cells.y;
    map.layers.push_back({.cells = {{}, room_cells}, .tiles = std::vector<Tile>(count, {1})});
    map.layers.push_back({.cells = {{}, room_cells}, .tiles = std::vector<Tile>(count)});
    auto& grid = scene.singleton<TileGrid>() = TileGrid({{}, room_cells}, {16, 16});
    for (std::size_t i = 0; i < count / 6; ++i) {
        const glm::ivec2 cell = grid.cell_at(scene.random().point_in(room_area));
        map.layers[1].set(cell, {2});
        grid.set(cell, {.solid = true});
    }
    const auto sheet =
        scene.assets().make<pixel::Sheet>("wisp", [] { return pixel::Sheet::from_grid(Image({8, 8}, {}), {}); });
    for (int i = 0; i < light_count; ++i)
        scene.spawn({scene.random().point_in(room_area), 0}).add<pixel::Sprite>({sheet});
    scene.add_system("Drift", Pass::physics, [](Scene& now) {
        now.each<const pixel::Sprite>([](Entity& wisp, const pixel::Sprite&) {
            wisp.position = {glm::mod(glm::vec2(wisp.position) + glm::vec2(0.7F, 0.3F), room_area.size), 0};
        });
    });
    scene.step();
}

// Reading the picture back is what makes the driver finish it. It stands for showing it, and is in both times.
void time_against_no_light(benchmark::State& state, Scene& lit, bool looks_the_same) {
    Scene plain;
    furnish_room(plain);
    const auto renderer = sdl::create_offscreen_renderer({960, 540});
    const auto frame_of = [&](Scene& scene) {
        scene.step(*renderer);
        return renderer->read_pixels(nullptr);
    };
    if ((frame_of(lit) == frame_of(plain)) != looks_the_same) state.SkipWithError("the picture is wrong");
    by_turns(state, [&] { frame_of(lit); }, [&] { frame_of(plain); });
}

void lights_100(benchmark::State& state, pixel::Shadow shadows) {
    Scene scene;
    furnish_room(scene);
    scene.singleton<pixel::Lighting>().ambient = Color::rgb(0x202030);
    scene.each<const pixel::Sprite>([&](Entity& wisp, const pixel::Sprite&) {
        wisp.add<pixel::Light>({.range = light_range, .intensity = 0.3F, .flicker = 0.2F, .shadows = shadows});
    });
    time_against_no_light(state, scene, false);
}

void lights_1000_out_of_view(benchmark::State& state) {
    Scene scene;
    furnish_room(scene);
    for (int i = 0; i < 1000; ++i) scene.spawn({1000 + i, 0, 0}).add<pixel::Light>({.flicker = 0.2F});
    time_against_no_light(state, scene, true);
}

BENCHMARK_CAPTURE(lights_100, none, pixel::Shadow::none)->UseManualTime()->Iterations(30)->Repetitions(7);
BENCHMARK_CAPTURE(lights_100, hard, pixel::Shadow::hard)->UseManualTime()->Iterations(30)->Repetitions(7);
BENCHMARK_CAPTURE(lights_100, soft, pixel::Shadow::soft)->UseManualTime()->Iterations(30)->Repetitions(7);
BENCHMARK(lights_1000_out_of_view)->UseManualTime()->Iterations(30)->Repetitions(7);

const std::array many_lights_ratios{
    Ratio("lights_100/none", "lights_100/none/peer", 2),
    Ratio("lights_100/hard", "lights_100/hard/peer", 2),
    Ratio("lights_100/soft", "lights_100/soft/peer", 2),
    Ratio("lights_1000_out_of_view", "lights_1000_out_of_view/peer", 1.03),
};

} // namespace
} // namespace septet::bench
