#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace septet {
class IVisitor;
class TileGrid;
} // namespace septet

namespace septet::rpg {

/// What a cell is like.
struct Ground {
    int cost = 1;        ///< Movement points to step onto it, from 1 to 1,000.
    int height = 0;      ///< In steps, from -1,000 to 1,000.
    bool solid = false;  ///< No one can enter it.
    bool opaque = false; ///< No one can see through it.

    bool operator==(const Ground&) const = default;
    void visit(IVisitor& v);
};

/// Scene component: the square cells that a battle is fought on. While it is empty, the battle is a line-up.
class Grid {
public:
    static constexpr int max_side = 256;

    /// Where the cells lie in the world. As it starts it is 2D, seen from above; skew the axes to be isometric.
    struct Layout {
        glm::vec3 origin{10, 10, 0}; ///< The middle of the cell (0, 0), at height 0.
        glm::vec3 across{20, 0, 0};  ///< To the next column.
        glm::vec3 down{0, 20, 0};    ///< To the next row.
        glm::vec3 up{0, 0, 0};       ///< One step of height.

        void visit(IVisitor& v);
    };
    Layout layout{};

    Grid() = default;
    /// A letter a cell: `.` ground, `,` rough ground that costs 2, `~` water that is solid, `#` a wall that is opaque
    /// too, and a digit for ground of that height. Throws for any other, for uneven rows, or above `max_side`.
    static Grid from_rows(const std::vector<std::string>& rows);
    /// Over a 2D map: its walls are walls, and its water and pits are solid. Throws above `max_side`.
    static Grid from_map(const TileGrid& map);

    glm::ivec2 size() const { return size_; }
    bool empty() const { return ground_.empty(); }
    bool contains(glm::ivec2 cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y; }
    /// Both throw outside the grid, and `set` also for a cost or height out of range.
    const Ground& at(glm::ivec2 cell) const;
    void set(glm::ivec2 cell, const Ground& ground);
    /// The middle of its top.
    glm::vec3 position_of(glm::ivec2 cell) const;

    /// Whether the line between their middles is clear: the same both ways. A cell between them blocks it if it is
    /// opaque, or higher than both. A line through a corner is blocked only by two. False outside the grid.
    bool sees(glm::ivec2 from, glm::ivec2 to) const;

    void visit(IVisitor& v);

private:
    explicit Grid(glm::ivec2 size);

    glm::ivec2 size_{};
    std::vector<Ground> ground_;
};

/// Steps from one cell to another, none of them diagonal, on open ground.
int steps_between(glm::ivec2 a, glm::ivec2 b);

struct ReachOptions {
    int points = std::numeric_limits<int>::max();
    int climb = 1;
    std::vector<glm::ivec2> blocked{}; ///< Cells that it cannot enter.
    std::vector<glm::ivec2> crowded{}; ///< Cells that it can cross but not stop in.
};

/// Where a walker can go, and by which cheapest ways. It is a snapshot.
class Reach {
public:
    /// Throws if `from` is outside the grid.
    Reach(const Grid& grid, glm::ivec2 from, const ReachOptions& options = {});

    /// Where it can stop, cheapest first, and so starting with `from`.
    const std::vector<glm::ivec2>& cells() const { return cells_; }
    /// Nothing if it cannot stop there.
    std::optional<int> cost(glm::ivec2 to) const;
    /// Each cell on the way, from `from` to `to`. Empty if it cannot stop there.
    std::vector<glm::ivec2> path(glm::ivec2 to) const;

private:
    struct Node {
        int cost = -1;
        glm::ivec2 before{};
        bool blocked = false;
        bool crowded = false;
    };

    glm::ivec2 size_;
    std::vector<Node> nodes_;
    std::vector<glm::ivec2> cells_;
};

} // namespace septet::rpg
