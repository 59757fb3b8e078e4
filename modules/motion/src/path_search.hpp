#pragma once

#include "walls.hpp"

#include <septet/motion/paths.hpp>

namespace septet::motion {

/// The values of `FlowField::Node::next`.
namespace heading {
/// The straight ones first. Each is two places from its opposite.
inline constexpr std::array<std::array<int, 2>, 8> steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr std::uint8_t at_goal = 8;
inline constexpr std::uint8_t linked = 9;

inline glm::ivec2 step(unsigned index) {
    return {steps[index][0], steps[index][1]};
}
} // namespace heading

/// What is known of a node.
namespace known {
inline constexpr std::uint8_t examined = 1;
inline constexpr std::uint8_t fits = 2;  ///< The walker can stand there.
inline constexpr std::uint8_t clear = 4; ///< There is nothing at all in its cells.
inline constexpr std::uint8_t rough = 8; ///< Something in its cells is not a whole cell, so its squares are patches.
inline constexpr std::uint8_t reached = 16;
inline constexpr std::uint8_t closed = 32;
} // namespace known

/// The corners of a square of the lattice, from its top left.
inline std::array<glm::ivec2, 4> corners_of(glm::ivec2 square) {
    return {square, square + glm::ivec2(1, 0), square + glm::ivec2(0, 1), square + 1};
}

/// Of the four nodes round a point, given in cells, the nearest that `usable` agrees to.
template <class Fn>
[[gnu::always_inline]] inline std::optional<glm::ivec2> nearest_node(const IntRect& window, glm::vec2 at, Fn usable) {
    const Rect limits = Rect{window.position, window.size}.grown({1, 1});
    if (!limits.contains(at)) return std::nullopt;
    // Nearly always the nearest will do. Half way between two, it is the first.
    const glm::ivec2 whole = at;
    const glm::vec2 rest = at - glm::vec2(whole);
    const glm::ivec2 nearest =
        whole + glm::ivec2(rest.x > 0.5F, rest.y > 0.5F) - glm::ivec2(rest.x <= -0.5F, rest.y <= -0.5F);
    if (window.contains(nearest) && usable(nearest)) return nearest;

    std::optional<glm::ivec2> best;
    for (const glm::ivec2 cell : corners_of(glm::floor(at))) {
        const glm::vec2 apart = glm::abs(glm::vec2(cell) - at);
        if (apart.x >= 1 || apart.y >= 1 || !window.contains(cell) || !usable(cell)) continue;
        if (!best || glm::length(apart) < glm::distance(glm::vec2(*best), at)) best = cell;
    }
    return best;
}

/// Fills a `FlowField` outwards from its goals: all of it, or by A* only as far as one start.
/// A node of the lattice is the block of cells that the walker needs, and is named for its top left cell.
class PathSearch {
public:
    PathSearch(Scene& scene, FlowField& field, std::span<const glm::vec2> goals, const PathOptions& options);

    /// The node by which a walker at the point joins the search.
    std::optional<std::uint32_t> node_at(glm::vec2 point);
    void run(std::optional<std::uint32_t> start);
    /// The turning points from the start of `run`, if that was reached.
    std::optional<std::vector<glm::vec2>> trace(glm::vec2 from, std::uint32_t node, glm::vec2 to);

    bool in_terrain(glm::vec2 feet) const;

private:
    using Node = FlowField::Node;

    static bool later(const FlowField::Open& a, const FlowField::Open& b) {
        return a.estimate != b.estimate ? a.estimate > b.estimate : a.node > b.node;
    }

    Rect box_at(glm::vec2 feet) const { return Collider{.size = options_.size}.bounds(feet); }
    /// Calls `on_wall(const Wall&)` and `on_solid(const Placed&)` for what stops the walker in an area.
    template <class OnWall, class OnSolid> void each_in(const Rect& whole, OnWall on_wall, OnSolid on_solid) const;
    /// Whether anything is in the box round the walker at both points.
    bool blocked(glm::vec2 a, glm::vec2 b) const;
    std::uint8_t examine(glm::ivec2 cell) const;
    std::uint8_t state_of(glm::ivec2 cell) {
        if (!field_.window_.contains(cell)) return 0;
        std::uint8_t& state = field_.nodes_[field_.index_of(cell)].state;
        if (state == 0) state = examine(cell);
        return state;
    }
    bool can_step(glm::ivec2 from, glm::ivec2 to);

    /// Makes it if need be. Nothing for a square that has only whole tiles near it.
    std::optional<FlowField::Patch> patch_of(glm::ivec2 square);
    void add_obstacles(const Rect& square);
    std::uint32_t add_waypoint(glm::ivec2 square, glm::vec2 point);
    /// A waypoint for a start or a goal that is in a patch.
    std::optional<std::uint32_t> add_terminal(glm::vec2 point);
    /// The lattice node nearest to a start or a goal, unless something is between it and the terminal.
    std::optional<std::uint32_t> lattice_node_near(glm::vec2 point, std::optional<std::uint32_t> terminal);

    void expand_cell(std::uint32_t index);
    void expand_waypoint(std::uint32_t index);
    void link_within(glm::ivec2 square, std::uint32_t from);
    /// `cell` is where the node is on the lattice, which may be between cells.
    void offer(std::uint32_t index, glm::vec2 cell, const Node& way);
    glm::vec2 on_lattice(std::uint32_t node) const;

    glm::vec2 with_clearance(glm::vec2 before, glm::vec2 point, glm::vec2 after) const;

    Scene& scene_;
    Walls walls_;
    FlowField& field_;
    const PathOptions& options_;
    bool any_solids_;
    glm::vec2 block_{};
    std::array<float, 8> step_lengths_{}; ///< By heading.
    std::optional<glm::vec2> start_;      ///< On the lattice.
};

} // namespace septet::motion
