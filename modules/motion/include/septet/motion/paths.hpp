#pragma once

#include <septet/motion/collider.hpp>

#include <span>
#include <vector>

namespace septet {
class Scene;
}

// Ways across the `TileGrid`, seen from the top, round terrain and round solids that have no `Body`.
// Every point here is the position of a walker's feet, as `Entity::position` is.
namespace septet::motion {

struct PathOptions {
    glm::vec2 size{8, 8}; ///< Of the walker's collider, which may be larger than a cell.
    Layers blocked_by = layer::any;
    bool diagonal = true; ///< Diagonal steps never cut a corner.
    /// Ways longer than this, in pixels, are not looked for. It bounds the time and memory taken.
    float range = 1024;
};

/// A shortest way, by A*: the points at which it turns, and last `to`. Nothing if there is no way in range.
std::optional<std::vector<glm::vec2>> find_path(Scene& scene, glm::vec2 from, glm::vec2 to,
                                                const PathOptions& options = {});

/// The way to the nearest goal from everywhere in range, for any number of walkers. It is a snapshot: build it again
/// when the goals have moved or the map has changed.
class FlowField {
public:
    /// Reuses its memory.
    void build(Scene& scene, std::span<const glm::vec2> goals, const PathOptions& options = {});

    /// Which way to walk, of length one. Zero on a goal, or where there is no way. Any thread may ask.
    glm::vec2 direction(glm::vec2 from) const;
    /// The length of that way in pixels, from cell to cell.
    std::optional<float> distance(glm::vec2 from) const;

private:
    friend class PathSearch;
    struct Node {
        float cost = 0;
        std::uint8_t next = 0;
        std::uint8_t state = 0;
    };
    struct Open {
        float estimate = 0;
        std::uint32_t node = 0;
    };

    std::optional<glm::ivec2> reached_near(glm::vec2 from) const;
    glm::vec2 point_of(glm::ivec2 cell) const { return origin_ + glm::vec2(cell) * cell_size_; }
    std::size_t index_of(glm::ivec2 cell) const;

    IntRect window_{};
    glm::vec2 origin_{}; ///< Where a walker's feet are in the cell (0, 0).
    glm::vec2 cell_size_{1};
    std::vector<glm::vec2> goals_;
    std::vector<Node> nodes_;
    std::vector<Open> open_;
};

} // namespace septet::motion
