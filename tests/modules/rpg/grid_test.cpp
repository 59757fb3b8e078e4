#include "arena.hpp"

namespace septet::rpg::test {
using namespace septet::test;
namespace {

std::vector<glm::ivec2> all_cells(const Grid& grid) {
    std::vector<glm::ivec2> cells;
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) cells.emplace_back(x, y);
    }
    return cells;
}

Grid random_grid(Random& random) {
    const auto width = static_cast<std::size_t>(random.integer(1, 8));
    const auto height = static_cast<std::size_t>(random.integer(1, 8));
    Grid grid = Grid::from_rows(std::vector(height, std::string(width, '.')));
    for (const glm::ivec2 cell : all_cells(grid)) {
        grid.set(cell, {.cost = random.integer(1, 4),
                        .height = random.chance(0.3F) ? random.integer(-1, 2) : 0,
                        .solid = random.chance(0.15F),
                        .opaque = random.chance(0.15F)});
    }
    return grid;
}

bool is_listed(const std::vector<glm::ivec2>& cells, glm::ivec2 cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

bool can_step(const Grid& grid, const ReachOptions& options, glm::ivec2 from, glm::ivec2 to) {
    return steps_between(from, to) == 1 && !grid.at(to).solid && !is_listed(options.blocked, to) &&
           std::abs(grid.at(to).height - grid.at(from).height) <= options.climb;
}

/// Tries every step again and again, until nothing gets cheaper. -1 is out of reach.
std::vector<int> brute_costs(const Grid& grid, glm::ivec2 start, const ReachOptions& options) {
    const std::vector<glm::ivec2> cells = all_cells(grid);
    std::vector<int> costs;
    costs.reserve(cells.size());
    for (const glm::ivec2 cell : cells) costs.push_back(cell == start ? 0 : -1);
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t a = 0; a < cells.size(); ++a) {
            for (std::size_t b = 0; b < cells.size() && costs[a] >= 0; ++b) {
                if (!can_step(grid, options, cells[a], cells[b])) continue;
                const int cost = costs[a] + grid.at(cells[b]).cost;
                if (cost > options.points || (costs[b] >= 0 && costs[b] <= cost)) continue;
                costs[b] = cost;
                changed = true;
            }
        }
    }
    return costs;
}

} // namespace

TEST_CASE("sight is the same both ways on random grids") {
    Random random(11);
    int seen = 0;
    int hidden = 0;
    for (int round = 0; round < 150; ++round) {
        const Grid grid = random_grid(random);
        for (const glm::ivec2 a : all_cells(grid)) {
            for (const glm::ivec2 b : all_cells(grid)) {
                if (grid.sees(a, b) != grid.sees(b, a)) FAIL("round " << round);
                ++(grid.sees(a, b) ? seen : hidden);
            }
        }
    }
    CHECK(seen > 10'000);
    CHECK(hidden > 10'000);
}

TEST_CASE("one wall hides exactly what a ray between the middles would hit it on the way to") {
    const glm::ivec2 wall(3, 4);
    Grid grid = Grid::from_rows(std::vector<std::string>(9, "........."));
    grid.set(wall, {.opaque = true});
    const Rect box = Rect::centered(wall, glm::vec2(0.999F));
    int wrong = 0;
    for (const glm::ivec2 a : all_cells(grid)) {
        for (const glm::ivec2 b : all_cells(grid)) {
            const bool clear = a == wall || b == wall || !raycast({a, b}, box);
            wrong += grid.sees(a, b) == clear ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("sight passes one corner but not between two, over water, and over a hill from as high") {
    CHECK(Grid::from_rows({".#", ".."}).sees({0, 0}, {1, 1}));
    CHECK_FALSE(Grid::from_rows({".#", "#."}).sees({0, 0}, {1, 1}));
    CHECK(Grid::from_rows({".~."}).sees({0, 0}, {2, 0}));
    CHECK_FALSE(Grid::from_rows({".21"}).sees({0, 0}, {2, 0}));
    CHECK(Grid::from_rows({".22"}).sees({0, 0}, {2, 0}));
    CHECK_FALSE(Grid::from_rows({".."}).sees({0, 0}, {2, 0}));
}

TEST_CASE("reach and paths agree with brute force on random grids") {
    Random random(12);
    int reached = 0;
    for (int round = 0; round < 300; ++round) {
        INFO("round " << round);
        const Grid grid = random_grid(random);
        const std::vector<glm::ivec2> cells = all_cells(grid);
        const glm::ivec2 start = random.pick(cells);
        ReachOptions options{.points = random.integer(0, 20), .climb = random.integer(0, 2)};
        for (const glm::ivec2 cell : cells) {
            if (cell != start && random.chance(0.15F))
                (random.chance(0.5F) ? options.blocked : options.crowded).push_back(cell);
        }
        const Reach reach(grid, start, options);
        const std::vector<int> costs = brute_costs(grid, start, options);
        REQUIRE(reach.cells().front() == start);
        REQUIRE(std::ranges::is_sorted(reach.cells(), {}, [&](glm::ivec2 cell) { return *reach.cost(cell); }));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const int expected = is_listed(options.crowded, cells[i]) ? -1 : costs[i];
            const std::vector<glm::ivec2> path = reach.path(cells[i]);
            REQUIRE(reach.cost(cells[i]).value_or(-1) == expected);
            REQUIRE(is_listed(reach.cells(), cells[i]) == (expected >= 0));
            REQUIRE(path.empty() == (expected < 0));
            if (path.empty()) continue;
            ++reached;
            int paid = 0;
            for (std::size_t step = 1; step < path.size(); ++step) {
                REQUIRE(can_step(grid, options, path[step - 1], path[step]));
                paid += grid.at(path[step]).cost;
            }
            REQUIRE((path.front() == start && path.back() == cells[i] && paid == expected));
        }
    }
    CHECK(reached > 1000);
}

TEST_CASE("the largest grid of the dearest cells is crossed without overflow") {
    Grid grid = Grid::from_rows(std::vector(256, std::string(256, '.')));
    for (const glm::ivec2 cell : all_cells(grid)) grid.set(cell, {.cost = 1000});
    CHECK(Reach(grid, {0, 0}).cost({255, 255}) == 510'000);
    CHECK_FALSE(Reach(grid, {0, 0}, {.points = 0}).cost({-1, 0}));
}

TEST_CASE("a bad grid is refused with its place") {
    CHECK_THAT(error_of([] { Grid::from_rows({"...", ".."}); }), mentions("row 1 has 2 cells"));
    CHECK_THAT(error_of([] { Grid::from_rows({"..", ".x"}); }), mentions("(1, 1)"));
    CHECK_THAT(error_of([] { Grid::from_rows({std::string(257, '.')}); }), mentions("at most 256"));
    Grid grid = Grid::from_rows({".."});
    CHECK_THAT(error_of([&] { grid.set({0, 0}, {.cost = 0}); }), mentions("a cost from 1"));
    CHECK_THAT(error_of([&] { grid.at({2, 0}); }), mentions("outside"));
    CHECK_THAT(error_of([&] { const Reach reach(grid, {0, 1}); }), mentions("outside"));
    CHECK_THAT(error_of([&] { read_value(parse_json(R"({"rows": [[{}], []]})", "g"), grid); }), mentions("differ"));
}

TEST_CASE("a grid survives being written and read") {
    const Grid grid = Grid::from_rows({".,~", "#2."});
    const auto copy = from_value<Grid>(to_value(grid));
    REQUIRE(copy.size() == grid.size());
    for (const glm::ivec2 cell : all_cells(grid)) CHECK(copy.at(cell) == grid.at(cell));
    CHECK(from_value<Grid>(to_value(Grid())).empty());
}

TEST_CASE("a grid lies over a map's cells, also below zero") {
    TileGrid map({{-2, -1}, {3, 2}}, {16, 16});
    map.set({-1, -1}, {.solid = true});
    map.set({0, 0}, {.surface = Surface::water});
    const Grid grid = Grid::from_map(map);
    CHECK(grid.at({1, 0}) == Ground{.solid = true, .opaque = true});
    CHECK(grid.at({2, 1}) == Ground{.solid = true});
    CHECK(grid.position_of({2, 1}) == glm::vec3(8, 8, 0));
}

} // namespace septet::rpg::test
