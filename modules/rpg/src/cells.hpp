#pragma once

#include <septet/rpg/grid.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

namespace septet::rpg {

inline constexpr std::array<glm::ivec2, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline std::size_t index_in(glm::ivec2 size, glm::ivec2 cell) {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(cell.x);
}

inline std::string cell_name(glm::ivec2 cell) {
    return fmt::format("the cell ({}, {})", cell.x, cell.y);
}

/// Calls `fn(cell)` for each of the grid's cells within so many steps, row by row.
template <class Fn> void each_within(const Grid& grid, glm::ivec2 middle, int steps, Fn fn) {
    for (int y = std::max(middle.y - steps, 0); y <= std::min(middle.y + steps, grid.size().y - 1); ++y) {
        const int left = steps - std::abs(y - middle.y);
        for (int x = std::max(middle.x - left, 0); x <= std::min(middle.x + left, grid.size().x - 1); ++x) {
            fn(glm::ivec2(x, y));
        }
    }
}

} // namespace septet::rpg
