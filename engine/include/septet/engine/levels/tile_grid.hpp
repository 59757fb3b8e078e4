#pragma once

#include <septet/engine/math/geometry.hpp>

#include <cstdint>
#include <map>
#include <vector>

namespace septet {

enum class Surface : std::uint8_t { plain, ice, water, pit };

/// A floor that rises through a tile: its height at each side, from 0 at the tile's bottom to 1 at its top.
struct Slope {
    float left = 0;
    float right = 1;

    bool operator==(const Slope&) const = default;
    void visit(IVisitor& v);
};

/// The collision data of one cell: what the cell does to things that move.
struct Terrain {
    bool solid = false;   ///< The whole cell is a wall.
    bool one_way = false; ///< Its top edge can be stood on, and passed from below.
    bool ladder = false;
    std::optional<Slope> slope{};
    std::vector<Rect> boxes{}; ///< Walls that fill only part of the cell, in pixels from its top left corner.
    Surface surface = Surface::plain;
    float damage = 0; ///< How much the cell hurts.

    bool operator==(const Terrain& other) const;
    void visit(IVisitor& v);
};

/// Scene component: the collision grid, which holds the `Terrain` of each cell of the map. Loading a map writes it and
/// motion reads it, and a game may do either.
class TileGrid {
public:
    static constexpr std::int64_t max_cells = std::int64_t{1} << 26U;

    TileGrid();
    /// `cells` may start anywhere, also below zero; the cell (0, 0) has its top left corner at `origin`.
    /// Throws if there are more than `max_cells`, or `cell_size` has no area.
    TileGrid(const IntRect& cells, glm::vec2 cell_size, glm::vec2 origin = {});

    const IntRect& cells() const { return cells_; }
    glm::vec2 cell_size() const { return cell_size_; }
    /// The box round the grid, in world pixels.
    Rect bounds() const { return {rect_of(cells_.position).position, glm::vec2(cells_.size) * cell_size_}; }
    Rect rect_of(glm::ivec2 cell) const { return {origin_ + glm::vec2(cell) * cell_size_, cell_size_}; }
    /// The cell that a world point is in, inside the grid or not.
    glm::ivec2 cell_at(glm::vec2 point) const;

    /// A cell outside the grid is empty.
    const Terrain& at(glm::ivec2 cell) const { return kinds_[cells_.contains(cell) ? indices_[offset(cell)] : 0]; }
    /// Throws if the cell is outside the grid, or the grid would have more than 65,536 different terrains.
    void set(glm::ivec2 cell, const Terrain& terrain);

private:
    std::size_t offset(glm::ivec2 cell) const {
        const glm::ivec2 local = cell - cells_.position;
        return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(cells_.size.x) +
               static_cast<std::size_t>(local.x);
    }

    IntRect cells_{};
    glm::vec2 cell_size_{16};
    glm::vec2 origin_{};
    std::vector<Terrain> kinds_; ///< The first is that of an empty cell.
    std::vector<std::uint16_t> indices_;
    std::multimap<std::uint64_t, std::uint16_t> kinds_by_hash_; ///< All but the first.
};

} // namespace septet
