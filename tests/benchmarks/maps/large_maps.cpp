#include "ratios.hpp"

#include <septet/engine.hpp>
#include <septet/maps.hpp>
#include <septet/pixel.hpp>

#include <malloc.h>

namespace septet::bench {
namespace {

/// `map.tmx`: a floor in every cell, a wall in every seventh, and a tree as a tile object for each hundred.
Services files_of_square_map(int side) {
    std::string floor;
    std::string walls;
    std::string trees;
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side;
        const int y = i / side;
        floor += std::to_string(1 + (x + y) % 4) + ",";
        walls += (x + 3 * y) % 7 == 0 ? "5," : "0,";
        if (x % 10 != 0 || y % 10 != 0) continue;
        trees += R"(<object gid="6" x=")" + std::to_string(x * 16) + R"(" y=")" + std::to_string(y * 16) + "\"/>";
    }
    const auto files = std::make_shared<MemoryFilesystem>();
    files->write("tiles.png", Image({64, 32}, colors::white).to_png());
    const std::string cells = "\"" + std::to_string(side) + "\"";
    files->write("map.tmx", R"(<map tilewidth="16" tileheight="16" width=)" + cells + " height=" + cells + R"(>
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
        <layer name="floor"><data encoding="csv">)" +
                                floor + R"(</data></layer>
        <layer name="walls"><data encoding="csv">)" +
                                walls + "</data></layer><objectgroup>" + trees + "</objectgroup></map>");
    return {.files = files};
}

/// All the work before the graphics driver, while the camera scrolls.
void draw_a_screen_of_map(benchmark::State& state, int side) {
    Scene scene(files_of_square_map(side));
    scene.add_bundle<pixel::PixelBundle>();
    maps::load(scene, "map.tmx");
    scene.step();
    NullRenderer renderer;
    const glm::vec2 middle = scene.singleton<MapBounds>().map.center();
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        scene.singleton<Camera2D>().scroll = middle + static_cast<float>(frame++ % 400);
        scene.render(renderer);
    }
    const std::uint64_t each = renderer.stats().sprites / static_cast<std::uint64_t>(frame);
    if (each < 240 || each > 400) state.SkipWithError("a screen should hold about 300 tiles");
}
BENCHMARK_CAPTURE(draw_a_screen_of_map, 100, 100)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(draw_a_screen_of_map, 2000, 2000)->Unit(benchmark::kMicrosecond);
const Ratio screen_ratio("draw_a_screen_of_map/2000", "draw_a_screen_of_map/100", 1.2);

void load_map(benchmark::State& state, int side) {
    const Services services = files_of_square_map(side);
    const auto bytes_in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    for ([[maybe_unused]] auto iteration : state) {
        Scene scene(services);
        const double before = bytes_in_use();
        maps::load(scene, "map.tmx");
        state.counters["bytes_a_cell"] = (bytes_in_use() - before) / side / side;
        const auto& grid = scene.singleton<TileGrid>();
        if (!grid.at({7, 497}).solid || grid.at({8, 497}).solid) state.SkipWithError("the walls are wrong");
    }
}
BENCHMARK_CAPTURE(load_map, 500, 500)->Repetitions(7)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_map, 2000, 2000)->Repetitions(7)->Unit(benchmark::kMillisecond);
// It has 16 times the cells; the rest is for caches.
const Ratio load_ratio("load_map/2000", "load_map/500", 24);

} // namespace
} // namespace septet::bench
