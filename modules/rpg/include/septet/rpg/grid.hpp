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

/// The terrain of one cell.
struct Ground {
    int cost = 1;        ///< Movement points to step onto it, from 1 to 1,000.
    int height = 0;      ///< In steps, from -1,000 to 1,000.
    bool solid = false;  ///< No one can enter it.
    bool opaque = false; ///< No one can see through it.

    bool operator==(const Ground&) const = default;
    void visit(IVisitor& v);
};

/// Scene component: the square cells that a tactics battle is fought on. While the grid is empty, the two sides stand
/// in lines and do not move.
class Grid {
public:
    static constexpr int max_side = 256;

    /// Where the cells of a `Grid` lie in the world. The default is 2D, seen from above; skew the axes for isometric.
    struct Layout {
        glm::vec3 origin{10, 10, 0}; ///< The middle of the cell (0, 0), at height 0.
        glm::vec3 across{20, 0, 0};  ///< The offset from one column to the next.
        glm::vec3 down{0, 20, 0};    ///< The offset from one row to the next.
        glm::vec3 up{0, 0, 0};       ///< The offset for one step of height.

        void visit(IVisitor& v);
    };
    Layout layout{};

    Grid() = default;
    /// Makes a grid from text, one character for each cell: `.` is ground, `,` is rough ground that costs 2, `~` is
    /// water, which is solid, `#` is a wall, which is solid and opaque, and a digit is ground of that height. Throws
    /// for any other character, for uneven rows, or for a side above `max_side`.
    static Grid from_rows(const std::vector<std::string>& rows);
    /// Makes a grid over a 2D map. Walls are solid and opaque, and water and pits are solid. Throws above `max_side`.
    static Grid from_map(const TileGrid& map);

    glm::ivec2 size() const { return size_; }
    bool empty() const { return ground_.empty(); }
    bool contains(glm::ivec2 cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y; }
    /// `at` and `set` throw for a cell outside the grid, and `set` also for a cost or height out of range.
    const Ground& at(glm::ivec2 cell) const;
    void set(glm::ivec2 cell, const Ground& ground);
    /// The world position of the middle of the cell's top.
    glm::vec3 position_of(glm::ivec2 cell) const;

    /// Line of sight between the middles of two cells, which is the same both ways. A cell between them blocks the line
    /// if it is opaque, or higher than both. A line through a corner is blocked only if the cells on both sides block
    /// it. False outside the grid.
    bool sees(glm::ivec2 from, glm::ivec2 to) const;

    void visit(IVisitor& v);

private:
    explicit Grid(glm::ivec2 size);

    glm::ivec2 size_{};
    std::vector<Ground> ground_;
};

/// The Manhattan distance between two cells.
int steps_between(glm::ivec2 a, glm::ivec2 b);

struct ReachOptions {
    int points = std::numeric_limits<int>::max(); ///< The movement points to spend.
    int climb = 1;                                ///< The highest step up or down.
    std::vector<glm::ivec2> blocked{};            ///< Cells that the walker cannot enter.
    std::vector<glm::ivec2> crowded{};            ///< Cells that the walker can cross but not stop in.
};

/// Pathfinding on a grid: the cells that a walker can reach, and the cheapest path to each. It does not follow later
/// changes to the grid.
class Reach {
public:
    /// Throws if `from` is outside the grid.
    Reach(const Grid& grid, glm::ivec2 from, const ReachOptions& options = {});

    /// The cells where the walker can stop, cheapest first, and so starting with `from`.
    const std::vector<glm::ivec2>& cells() const { return cells_; }
    /// The movement points to get there, or nothing if the walker cannot stop there.
    std::optional<int> cost(glm::ivec2 to) const;
    /// The cells from `from` to `to`. Empty if the walker cannot stop there.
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
