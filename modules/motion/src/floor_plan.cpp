#include "floor_plan.hpp"

#include "walls.hpp"

namespace septet::motion {
namespace {

bool could_stop(const Terrain& terrain) {
    return terrain.solid || terrain.one_way || terrain.ladder || terrain.slope || !terrain.boxes.empty() ||
           terrain.surface == Surface::water || terrain.surface == Surface::pit;
}

} // namespace

void FloorPlan::map_row(int row) {
    const TileGrid& grid = *grid_;
    const IntRect cells = grid.cells();
    std::uint64_t* const words = words_.data() + static_cast<std::size_t>(row) * row_words_;
    // Equal terrains are stored once, and most cells are like what is outside the grid.
    const Terrain* const nothing = &grid.at(cells.end());
    for (std::size_t word = 0; word < row_words_; ++word) {
        const glm::ivec2 first = cells.position + glm::ivec2(word * word_step, row);
        const auto count = std::min(word_step, static_cast<std::uint32_t>(cells.end().x - first.x));
        unsigned marked = 0;
        for (std::uint32_t i = 0; i < count; ++i)
            marked |= (&grid.at(first + glm::ivec2(i, 0)) != nothing ? 1U : 0U) << i;
        words[word] = 0;
        lanes::each_bit(marked, [&](std::uint32_t i) {
            const Terrain& terrain = grid.at(first + glm::ivec2(i, 0));
            if (terrain.slope) level_.store(false, std::memory_order_relaxed);
            if (could_stop(terrain)) words[word] |= std::uint64_t{1} << i;
        });
    }
    for (std::size_t i = 0; i + 1 < row_words_; ++i) words[i] |= words[i + 1] << word_step;
}

void FloorPlan::survey(IExecutor& executor, const TileGrid& grid, bool fenced, std::size_t bodies) {
    grid_ = &grid;
    fenced_ = fenced;
    level_ = false;
    mapped_ = lanes::Floats{};
    if (grid.cells().empty()) return;
    const auto columns = static_cast<std::size_t>(grid.cells().size.x);
    const auto rows = static_cast<std::size_t>(grid.cells().size.y);
    const glm::vec2 corner = grid.bounds().position;
    constexpr std::size_t cells_worth_a_body = 12;
    if (columns * rows > bodies * cells_worth_a_body || glm::length(corner) > 4 * farthest) return;

    corner_ = lanes::join(corner, corner);
    cells_per_pixel_ = 1.0F / lanes::join(grid.cell_size(), grid.cell_size());
    mapped_ = lanes::join(grid.cells().size, grid.cells().size);
    row_words_ = (columns + word_step - 1) / word_step;
    level_ = true;
    make_room(words_, rows * row_words_);
    constexpr std::size_t rows_in_a_chunk = 32;
    each_chunk(executor, (rows + rows_in_a_chunk - 1) / rows_in_a_chunk, [&](std::size_t chunk) {
        const std::size_t end = std::min((chunk + 1) * rows_in_a_chunk, rows);
        for (std::size_t row = chunk * rows_in_a_chunk; row < end; ++row) map_row(static_cast<int>(row));
    });
}

bool FloorPlan::is_bare_by_cell(lanes::Floats area) const {
    const TileGrid& grid = *grid_;
    if (grid.cells().empty()) return true;
    const glm::vec2 min{area[0], area[1]};
    const glm::vec2 max{area[2], area[3]};
    if (fenced_ && !(grid.bounds().contains(min) && grid.bounds().contains(max))) return false;
    const IntRect cells = cells_under(grid, Rect::between(min, max));
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            if (could_stop(grid.at({x, y}))) return false;
        }
    }
    return true;
}

} // namespace septet::motion
