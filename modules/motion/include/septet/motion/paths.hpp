#pragma once

#include <septet/motion/collider.hpp>

#include <span>
#include <vector>

namespace septet {
class Scene;
}

// Pathfinding across the `TileGrid` in top-down view, round terrain and round solids that have no `Body`. A path leads
// wherever the walker's box fits inside the grid; a scene with no grid has no edge.
// Every point here is the position of a walker's feet, as `Entity::position` is.
namespace septet::motion {

struct PathOptions {
    glm::vec2 size{8, 8};           ///< The size of the walker's collider, which may be larger than a cell.
    Layers blocked_by = layer::any; ///< The layers that stop the walker, as in `Body`.
    bool diagonal = true;           ///< Eight directions, or else four. Diagonal steps never cut a corner.
    float range = 1024; ///< The longest path to look for, in pixels. It bounds the time and memory that a search takes.
};

/// Finds a shortest path by A*, and gives its turning points followed by `to`. Gives nothing if there is no path in
/// range. The path keeps to the middles of cells, except to pass a gap or to save more than a cell's length.
std::optional<std::vector<glm::vec2>> find_path(Scene& scene, glm::vec2 from, glm::vec2 to,
                                                const PathOptions& options = {});

/// The direction to the nearest goal from every place in range, for any number of walkers. The field does not follow
/// changes: build it again when the goals have moved or the map has changed.
class FlowField {
public:
    /// Computes the field, in the memory of the last one.
    void build(Scene& scene, std::span<const glm::vec2> goals, const PathOptions& options = {});

    /// The direction to walk in, of length one. Zero on a goal, or where there is no path. Any thread may call it.
    glm::vec2 direction(glm::vec2 from) const;
    /// The length of the path in pixels, measured from cell to cell. Nothing where there is no path.
    std::optional<float> distance(glm::vec2 from) const;

private:
    friend class PathSearch;
    static constexpr std::uint32_t none = UINT32_MAX;

    /// A place where the walker may stand. The first are the lattice, one for each cell of the window, which is all
    /// that whole tiles need. The rest are `waypoints_`.
    struct Node {
        float cost = 0;
        std::uint32_t link = 0;    ///< The next node on the way, unless that is a step along the lattice.
        std::uint16_t detours = 0; ///< How often the way leaves the lattice. `cost` has a toll for each time.
        std::uint8_t next = 0;     ///< The heading of the step along the lattice, or that it has a `link` or is a goal.
        std::uint8_t state = 0;
    };
    struct Open {
        float estimate = 0;
        std::uint32_t node = 0;
    };
    /// A square between four nodes of the lattice, near a solid or a tile's box. Its waypoints are the corners of its
    /// obstacles and the points where those cross its sides, so a walker can reach all that is free in it by legs
    /// whose bounding boxes are free.
    struct Patch {
        std::uint32_t first_obstacle = 0;
        std::uint32_t obstacle_count = 0;
        std::uint32_t first_waypoint = none;
    };
    struct Waypoint {
        glm::vec2 point{};
        glm::ivec2 square{};
        std::uint32_t sibling = none; ///< The next node of the same patch.
    };

    std::uint32_t index_of(glm::ivec2 cell) const;
    glm::ivec2 cell_of(std::uint32_t node) const;
    glm::vec2 point_of(glm::ivec2 cell) const { return origin_ + glm::vec2(cell) * cell_size_; }
    glm::vec2 point_of(std::uint32_t node) const;
    const Waypoint& waypoint(std::uint32_t node) const { return waypoints_[node - lattice_size_]; }
    /// The node after one that is no goal.
    std::uint32_t after(std::uint32_t node) const;
    /// The length of a way in eight directions, or four, that goes so many cells.
    float span(glm::vec2 cells) const;
    float toll(const Node& node) const { return static_cast<float>(node.detours) * cell_size_.x; }

    /// The square is named for its top left node. Nothing if none of its nodes is in the window.
    std::optional<glm::ivec2> square_at(glm::vec2 point) const;
    std::size_t square_index(glm::ivec2 square) const;
    const Patch* patch_at(glm::vec2 point) const;
    bool is_clear(const Patch& patch, glm::vec2 a, glm::vec2 b) const;
    /// The point, put out of the patch's obstacles by the shortest way.
    glm::vec2 put_out(const Patch& patch, glm::vec2 point) const;

    /// The node that a walker in a patch should head for, or `none` if there is no way. Nothing outside a patch.
    std::optional<std::uint32_t> node_in_patch(glm::vec2 from) const;
    std::optional<glm::ivec2> reached_near(glm::vec2 from) const;
    glm::vec2 aim_past(std::uint32_t node, glm::vec2 from) const;
    glm::vec2 nearest_goal(glm::vec2 from) const;

    IntRect window_{};
    glm::vec2 origin_{}; ///< Where a walker's feet are in the cell (0, 0).
    glm::vec2 cell_size_{1};
    float tolerance_ = 0; ///< A shallower overlap, in pixels, is none.
    bool diagonal_ = true;
    std::uint32_t lattice_size_ = 0;
    std::vector<glm::vec2> goals_;
    std::vector<Node> nodes_;
    std::vector<Open> open_;
    std::vector<Waypoint> waypoints_;
    std::vector<Patch> patches_;
    std::vector<std::uint32_t> patch_of_; ///< By square. Empty while there is no patch.
    std::vector<Rect> obstacles_;         ///< Grown by the walker: where its feet cannot be.
};

} // namespace septet::motion
