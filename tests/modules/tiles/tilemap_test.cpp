#include <support/test.hpp>

#include <set>

#include <septet/tiles/tilemap.hpp>

using namespace septet;

TEST_CASE("the runs of a tile layout hold each cell in view once, and few others") {
    const TileLayout layout{.projection = GENERATE(TileProjection::orthogonal, TileProjection::isometric,
                                                   TileProjection::staggered, TileProjection::hexagonal),
                            .cell_size = {32, 16},
                            .origin = {7, -3},
                            .right_to_left = true,
                            .bottom_to_top = true,
                            .stagger_columns = GENERATE(false, true),
                            .stagger_even = GENERATE(false, true),
                            .hex_side = 8};
    const IntRect cells{{-11, -9}, {25, 20}};
    for (int turn = 0; turn < 30; ++turn) {
        const Rect area{glm::vec2(glm::ivec2(turn * 137 % 700 - 400, turn * 71 % 360 - 200)), {90, 50}};
        std::multiset<std::pair<int, int>> visited;
        layout.each_run(cells, area, [&](glm::ivec2 cell, glm::ivec2 step, int count) {
            for (; count > 0; --count, cell += step) visited.emplace(cell.x, cell.y);
        });
        std::size_t inside = 0;
        bool right = true;
        for (int i = 0; i < cells.size.x * cells.size.y; ++i) {
            const glm::ivec2 cell = cells.position + glm::ivec2(i % cells.size.x, i / cells.size.x);
            const std::size_t times = visited.count({cell.x, cell.y});
            inside += times;
            right = right && times <= 1 && (times == 1 || !overlaps(layout.rect_of(cell), area)) &&
                    (times == 0 || overlaps(layout.rect_of(cell), area.grown({33, 17})));
        }
        CHECK(right);
        CHECK(inside == visited.size());
    }
}

TEST_CASE("a tile layout survives a view that is far away or no number") {
    const TileLayout layout{.projection = GENERATE(TileProjection::orthogonal, TileProjection::isometric)};
    const float far = GENERATE(1e30F, -1e30F, std::numeric_limits<float>::quiet_NaN());
    int runs = 0;
    layout.each_run({{}, {4, 4}}, {{far, far}, {320, 180}}, [&](glm::ivec2, glm::ivec2, int) { ++runs; });
    CHECK(runs == 0);
}

TEST_CASE("loose tiles in an area are found in the order in which they were added") {
    LooseTiles tiles;
    for (std::uint32_t i = 1; i <= 5000; ++i) {
        tiles.add({{i}, {glm::vec2(i % 100 * 7, i / 100 * 9), {16, 8}}, i % 3 == 0 ? 1.0F : 0.0F});
    }
    tiles.remove_if([](const LooseTile& tile) { return tile.tile.index() % 7 == 0; });
    const Rect area = GENERATE(Rect{{0, 0}, {9, 5}}, Rect{{300, 200}, {90, 60}}, Rect{{690, 440}, {50, 50}});
    std::vector<std::uint32_t> found;
    tiles.each_in(area, [&](const LooseTile& tile) { found.push_back(tile.tile.index()); });
    std::vector<std::uint32_t> expected;
    for (const LooseTile& tile : tiles.all()) {
        if (overlaps(tile.bounds(), area)) expected.push_back(tile.tile.index());
    }
    CHECK_FALSE(found.empty());
    CHECK(found == expected);
}

TEST_CASE("a tile's animation loops, and one of no length shows its first frame") {
    TileArt art{
        .animation = {{.source = {{1, 0}, {}}, .milliseconds = 100}, {.source = {{2, 0}, {}}, .milliseconds = 300}}};
    CHECK(art.frame_at(0.05).source.position.x == 1);
    CHECK(art.frame_at(0.39).source.position.x == 2);
    CHECK(art.frame_at(0.41).source.position.x == 1);
    for (TileFrame& frame : art.animation) frame.milliseconds = 0;
    CHECK(art.frame_at(7).source.position.x == 1);
}
