#pragma once

#include "lanes.hpp"
#include "scratch.hpp"

#include <septet/engine/levels/tile_grid.hpp>

#include <atomic>

namespace septet::motion {

/// Says quickly where the terrain has nothing that could stop a body. When there are bodies enough to pay for it, it
/// keeps a bit for each cell, which fits the nearest cache.
class FloorPlan {
public:
    /// From the origin, in pixels. Beyond, rounding is too coarse for a quick answer.
    static constexpr float farthest = 32768;

    /// A game may change the grid at any time, so this is done each step.
    void survey(IExecutor& executor, const TileGrid& grid, bool fenced, std::size_t bodies);

    /// The area is its left, top, right and bottom. It may say no near a wall.
    bool is_bare(lanes::Floats area) const {
        const lanes::Floats cells = (area - corner_) * cells_per_pixel_;
        if (lanes::bits((cells >= 0.0F) & (cells < mapped_)) != 15) return is_bare_by_cell(area);
        const auto at = reinterpret_cast<lanes::Words>(lanes::truncate(cells));
        const std::uint32_t more_columns = at[2] - at[0];
        if (more_columns > word_step || at[3] - at[1] > 2) return is_bare_by_cell(area);
        const std::uint64_t* const words = words_.data() + at[0] / word_step;
        const std::uint64_t rows =
            words[at[1] * row_words_] | words[(at[1] + at[3]) / 2 * row_words_] | words[at[3] * row_words_];
        return ((rows >> (at[0] % word_step)) & ((std::uint64_t{2} << more_columns) - 1)) == 0;
    }

    /// Whether it is known to have no slopes.
    bool is_level() const { return level_.load(std::memory_order_relaxed); }

private:
    /// Words overlap by half, so that a short run of cells is always within one.
    static constexpr std::uint32_t word_step = 32;

    bool is_bare_by_cell(lanes::Floats area) const;
    void map_row(int row);

    const TileGrid* grid_ = nullptr;
    bool fenced_ = false;
    std::atomic<bool> level_ = false;
    lanes::Floats corner_{};
    lanes::Floats cells_per_pixel_{};
    lanes::Floats mapped_{}; ///< How many columns and rows have bits.
    std::size_t row_words_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace septet::motion
