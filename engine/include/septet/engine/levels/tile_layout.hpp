#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>

#include <cstdint>

namespace septet {

enum class TileProjection : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

/// Where the cells of a tile layer lie, and in which order they are drawn. Lengths are in pixels.
struct TileLayout {
    TileProjection projection = TileProjection::orthogonal;
    glm::vec2 cell_size{16}; ///< The size of the box round a cell. Both sides must be positive.
    glm::vec2 origin{};      ///< The top left corner of the box round the cell (0, 0), before any stagger.

    bool right_to_left = false; ///< Orthogonal: each row is drawn from right to left.
    bool bottom_to_top = false; ///< Orthogonal: the rows are drawn from the bottom up.

    bool stagger_columns = false; ///< Staggered and hexagonal: every other column is shifted, not every other row.
    bool stagger_even = false;    ///< The even rows or columns are shifted, not the odd.
    float hex_side = 0;           ///< Hexagonal: the length of the two sides that lie along an axis.

    /// The box round a cell.
    Rect rect_of(glm::ivec2 cell) const;
    /// The box round a block of cells.
    Rect bounds_of(const IntRect& cells) const;
    /// Calls `fn(first, step, count)` for runs of cells, in the order of drawing. The runs hold every cell of `cells`
    /// whose box touches `area`, and a few cells beside them. The time taken does not depend on the size of `cells`.
    void each_run(const IntRect& cells, const Rect& area, FunctionRef<void(glm::ivec2, glm::ivec2, int)> fn) const;
};

} // namespace septet
