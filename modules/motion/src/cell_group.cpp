#include "cell_group.hpp"

#include <bit>

namespace septet::motion {

std::uint32_t CellGroup::room_between(std::uint32_t rows) const {
    std::uint32_t least = buckets_;
    if (wrap_ == UINT32_MAX) return least;
    for (std::uint32_t apart = 1; apart < rows; ++apart) {
        const std::uint32_t gap = (apart * stride_) & wrap_;
        least = std::min({least, gap, buckets_ - gap});
    }
    return least;
}

bool CellGroup::worth_rows(const Window& window) const {
    return window.rows <= count / lanes::width && window.columns <= room_between(window.rows);
}

std::uint64_t CellGroup::divide(glm::vec2 cell_size) {
    // Whatever is farther out shares the outermost cells.
    constexpr float farthest = 0x1p29F;
    const auto cell = [&](float x, float y) {
        const lanes::Floats cells = scaled(lanes::Floats{x, y, x, y});
        return lanes::at_most(lanes::at_least(cells, lanes::all(-farthest)), lanes::all(farthest));
    };
    cells_per_pixel_ = 1.0F / lanes::join(cell_size, cell_size);
    first_cell_ = cell(extent[0], extent[1]);
    last_cell_ = cell(-extent[2], -extent[3]);
    origin_ = lanes::truncate(first_cell_);
    const lanes::Ints size = lanes::truncate(last_cell_) - origin_ + 1;
    stride_ = static_cast<std::uint32_t>(size[0]);
    return std::uint64_t{stride_} * static_cast<std::uint64_t>(size[1]);
}

void CellGroup::lay_out(std::uint32_t first_bucket) {
    first_bucket_ = first_bucket;
    // A little more, for the rounding of sizes.
    const glm::vec2 most = glm::vec2(largest[0], largest[1]) * 1.001F;
    reach_ = lanes::join(most, {});
    // A search for a box like its own then covers two rows.
    const glm::vec2 cell = glm::clamp(most, 1.0F / 64, 1e30F) * glm::vec2(1, 2);

    // If they fit the table, the cells lie in it row by row, as narrow as may be.
    const std::uint32_t budget = 2 * count + 16;
    for (const float width : {0.5F, 1.0F, 2.0F}) {
        if (const std::uint64_t cells = divide({cell.x * width, cell.y}); cells <= budget) {
            buckets_ = static_cast<std::uint32_t>(cells);
            wrap_ = UINT32_MAX;
            clear_columns_ = buckets_;
            return;
        }
    }
    // Otherwise a stride of the golden ratio spreads the rows evenly.
    divide(cell);
    buckets_ = std::bit_ceil(budget);
    wrap_ = buckets_ - 1;
    stride_ = static_cast<std::uint32_t>(buckets_ * 0.6180339887) | 1U;
    clear_columns_ = room_between(3);
}

} // namespace septet::motion
