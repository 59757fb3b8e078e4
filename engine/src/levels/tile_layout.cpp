#include <septet/engine/levels/tile_layout.hpp>

#include <algorithm>
#include <cmath>

namespace septet {
namespace {

/// From one column, and one row, to the next, in a layout whose cells stand in columns and rows.
glm::vec2 pitch_of(const TileLayout& layout) {
    glm::vec2 pitch = layout.cell_size;
    if (layout.projection == TileProjection::orthogonal) return pitch;
    const float side = layout.projection == TileProjection::hexagonal ? layout.hex_side : 0;
    float& interlocked = layout.stagger_columns ? pitch.x : pitch.y;
    interlocked = std::max(std::floor((interlocked - side) / 2) + side, 0.5F);
    return pitch;
}

/// Rounds down. A camera may be anywhere, also at no number.
int index_below(float value) {
    constexpr float far = 0x1p28F;
    return value > -far ? static_cast<int>(std::floor(std::min(value, far))) : -static_cast<int>(far);
}

/// The places, `pitch` apart from zero, at which a box of `size` may touch `area`.
IntRect places_touching(const Rect& area, glm::vec2 pitch, glm::vec2 size) {
    const glm::vec2 low = (area.position - size) / pitch;
    const glm::vec2 high = area.end() / pitch;
    const glm::ivec2 first(index_below(low.x) + 1, index_below(low.y) + 1);
    return {first, glm::ivec2(index_below(high.x), index_below(high.y)) + 1 - first};
}

} // namespace

Rect TileLayout::rect_of(glm::ivec2 cell) const {
    if (projection == TileProjection::orthogonal) return {origin + glm::vec2(cell) * cell_size, cell_size};
    if (projection == TileProjection::isometric) {
        return {origin + glm::vec2(cell.x - cell.y, cell.x + cell.y) * cell_size * 0.5F, cell_size};
    }
    glm::vec2 corner = origin + glm::vec2(cell) * pitch_of(*this);
    if (((stagger_columns ? cell.x : cell.y) % 2 == 0) == stagger_even) {
        corner += cell_size * (stagger_columns ? glm::vec2(0, 0.5F) : glm::vec2(0.5F, 0));
    }
    return {corner, cell_size};
}

Rect TileLayout::bounds_of(const IntRect& cells) const {
    if (cells.empty()) return {};
    const glm::ivec2 first = cells.position;
    const glm::ivec2 last = cells.end() - 1;
    const glm::ivec2 second = glm::min(first + 1, last); // it has the other stagger
    Rect bounds = rect_of(first);
    for (const int x : {first.x, second.x, last.x}) {
        for (const int y : {first.y, second.y, last.y}) bounds = bounds.joined(rect_of({x, y}));
    }
    return bounds;
}

void TileLayout::each_run(const IntRect& cells, const Rect& area,
                          FunctionRef<void(glm::ivec2, glm::ivec2, int)> fn) const {
    if (cells.empty()) return;
    const Rect local = area.moved(-origin);
    const glm::ivec2 low = cells.position;
    const glm::ivec2 high = cells.end() - 1;

    if (projection == TileProjection::isometric) {
        // A row of the screen is a diagonal of the grid: x + y is the same along it, and x - y is the column.
        const IntRect seen = places_touching(local, cell_size * 0.5F, cell_size);
        for (int sum = std::max(seen.position.y, low.x + low.y); sum < seen.end().y && sum <= high.x + high.y; ++sum) {
            const int first = std::max({(sum + seen.position.x) >> 1, low.x, sum - high.y});
            const int last = std::min({(sum + seen.end().x) >> 1, high.x, sum - low.y});
            if (first <= last) fn({first, sum - first}, {1, -1}, last - first + 1);
        }
        return;
    }

    const bool square = projection == TileProjection::orthogonal;
    const IntRect seen = places_touching(local, pitch_of(*this), cell_size * (square ? 1.0F : 1.5F)).clipped(cells);
    if (seen.empty()) return;
    for (int row = 0; row < seen.size.y; ++row) {
        const int y = square && bottom_to_top ? seen.end().y - 1 - row : seen.position.y + row;
        if (square && right_to_left) {
            fn({seen.end().x - 1, y}, {-1, 0}, seen.size.x);
        } else if (square || !stagger_columns) {
            fn({seen.position.x, y}, {1, 0}, seen.size.x);
        } else {
            const int shifted_first = (seen.position.x % 2 == 0) == stagger_even ? 1 : 0;
            for (const int skip : {shifted_first, 1 - shifted_first}) { // the shifted columns are lower, so in front
                if (skip < seen.size.x) fn({seen.position.x + skip, y}, {2, 0}, (seen.size.x - skip + 1) / 2);
            }
        }
    }
}

} // namespace septet
