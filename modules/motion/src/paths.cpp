#include <septet/motion/paths.hpp>

#include "path_search.hpp"

#include <fmt/format.h>

namespace septet::motion {

std::optional<std::vector<glm::vec2>> find_path(Scene& scene, glm::vec2 from, glm::vec2 to,
                                                const PathOptions& options) {
    if (!is_finite(from))
        throw Error(fmt::format("motion::find_path: the start ({}, {}) is not finite", from.x, from.y));
    struct Workspace {
        FlowField field;
    };
    PathSearch search(scene, scene.singleton<Workspace>().field, {&to, 1}, options);
    const std::optional<std::uint32_t> start = search.node_at(from);
    if (!start || search.in_terrain(to)) return std::nullopt;
    search.run(start);
    return search.trace(from, *start, to);
}

void FlowField::build(Scene& scene, std::span<const glm::vec2> goals, const PathOptions& options) {
    PathSearch(scene, *this, goals, options).run(std::nullopt);
}

// Nodes

std::uint32_t FlowField::index_of(glm::ivec2 cell) const {
    const glm::ivec2 local = cell - window_.position;
    return static_cast<std::uint32_t>(local.y * window_.size.x + local.x);
}

glm::ivec2 FlowField::cell_of(std::uint32_t node) const {
    const auto width = static_cast<std::uint32_t>(window_.size.x);
    return window_.position + glm::ivec2(node % width, node / width);
}

glm::vec2 FlowField::point_of(std::uint32_t node) const {
    return node < lattice_size_ ? point_of(cell_of(node)) : waypoint(node).point;
}

std::uint32_t FlowField::after(std::uint32_t node) const {
    const std::uint8_t next = nodes_[node].next;
    return next == heading::linked ? nodes_[node].link : index_of(cell_of(node) + heading::step(next));
}

float FlowField::span(glm::vec2 cells) const {
    const glm::vec2 apart = glm::abs(cells);
    const float diagonals = diagonal_ ? std::min(apart.x, apart.y) : 0;
    return diagonals * glm::length(cell_size_) + glm::dot(apart - diagonals, cell_size_);
}

// Patches

std::optional<glm::ivec2> FlowField::square_at(glm::vec2 point) const {
    const glm::vec2 at = (point - origin_) / cell_size_;
    if (!Rect{window_.position - 1, window_.size + 1}.contains(at)) return std::nullopt;
    return glm::ivec2(glm::floor(at));
}

std::size_t FlowField::square_index(glm::ivec2 square) const {
    const glm::ivec2 local = square - window_.position + 1;
    return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(window_.size.x + 1) +
           static_cast<std::size_t>(local.x);
}

const FlowField::Patch* FlowField::patch_at(glm::vec2 point) const {
    const std::optional<glm::ivec2> square = square_at(point);
    const std::uint32_t number = square ? patch_of_[square_index(*square)] : none;
    return number != none ? &patches_[number] : nullptr;
}

bool FlowField::is_clear(const Patch& patch, glm::vec2 a, glm::vec2 b) const {
    const glm::vec2 low = glm::min(a, b) + tolerance_;
    const glm::vec2 high = glm::max(a, b) - tolerance_;
    return std::ranges::none_of(std::span(obstacles_).subspan(patch.first_obstacle, patch.obstacle_count),
                                [&](const Rect& obstacle) {
                                    return low.x < obstacle.right() && high.x > obstacle.left() &&
                                           low.y < obstacle.bottom() && high.y > obstacle.top();
                                });
}

glm::vec2 FlowField::put_out(const Patch& patch, glm::vec2 point) const {
    for (std::uint32_t i = patch.first_obstacle; i < patch.first_obstacle + patch.obstacle_count; ++i) {
        if (is_clear({i, 1}, point, point)) continue;
        const Rect& obstacle = obstacles_[i];
        const glm::vec2 side = glm::mix(obstacle.end(), obstacle.position, glm::lessThan(point, obstacle.center()));
        const int axis = std::abs(side.x - point.x) <= std::abs(side.y - point.y) ? 0 : 1;
        point[axis] = side[axis];
    }
    return point;
}

// Walkers

std::optional<std::uint32_t> FlowField::node_in_patch(glm::vec2 from) const {
    const Patch* patch = patch_at(from);
    if (patch == nullptr) return std::nullopt;
    const glm::vec2 at = put_out(*patch, from); // the walker may be smaller than the field was built for
    const std::optional<glm::ivec2> square = square_at(at);
    patch = patch_at(at);
    if (!square || patch == nullptr || !is_clear(*patch, at, at)) return std::nullopt;

    std::uint32_t best = none;
    float least = std::numeric_limits<float>::infinity();
    const auto consider = [&](std::uint32_t node, glm::vec2 point) {
        if ((nodes_[node].state & known::reached) == 0) return;
        const float cost = nodes_[node].cost + span((point - at) / cell_size_);
        if (cost >= least || !is_clear(*patch, at, point)) return;
        best = node;
        least = cost;
    };
    for (const glm::ivec2 cell : corners_of(*square)) {
        if (window_.contains(cell)) consider(index_of(cell), point_of(cell));
    }
    for (std::uint32_t node = patch->first_waypoint; node != none; node = waypoint(node).sibling)
        consider(node, waypoint(node).point);
    return best;
}

// A horde asks this twice for each walker, and a call would pass the result through memory.
[[gnu::always_inline]] inline std::optional<glm::ivec2> FlowField::reached_near(glm::vec2 from) const {
    return nearest_node(window_, (from - origin_) / cell_size_,
                        [&](glm::ivec2 cell) { return (nodes_[index_of(cell)].state & known::reached) != 0; });
}

glm::vec2 FlowField::nearest_goal(glm::vec2 from) const {
    return *std::ranges::min_element(goals_, {}, [&](glm::vec2 goal) { return glm::distance(goal, from); });
}

/// A walker with a fixed stride would dither about a node. So from close by it aims a little way along the next leg,
/// and the walls that it slides along line it up with a gap that it only just fits.
glm::vec2 FlowField::aim_past(std::uint32_t node, glm::vec2 from) const {
    constexpr float close_by = 2;
    constexpr float lead = 3;
    const glm::vec2 point = point_of(node);
    if (glm::distance(point, from) > close_by) return point;
    while (nodes_[node].next != heading::at_goal) {
        node = after(node);
        if (point_of(node) != point) return point + direction_of(point_of(node) - point) * lead;
    }
    return node < lattice_size_ ? nearest_goal(from) : point;
}

glm::vec2 FlowField::direction(glm::vec2 from) const {
    if (!patches_.empty()) {
        if (const auto node = node_in_patch(from))
            return *node != none ? direction_of(aim_past(*node, from) - from) : glm::vec2(0);
    }
    const std::optional<glm::ivec2> cell = reached_near(from);
    if (!cell) return {};
    const std::uint32_t node = index_of(*cell);
    const std::uint8_t next = nodes_[node].next;
    if (next < heading::at_goal) return direction_of(point_of(*cell + heading::step(next)) - from);
    return direction_of((next == heading::linked ? aim_past(node, from) : nearest_goal(from)) - from);
}

std::optional<float> FlowField::distance(glm::vec2 from) const {
    if (!patches_.empty()) {
        if (const auto node = node_in_patch(from)) {
            if (*node == none) return std::nullopt;
            const float leg = span((point_of(*node) - from) / cell_size_);
            return std::max(0.0F, nodes_[*node].cost - toll(nodes_[*node]) + leg);
        }
    }
    const std::optional<glm::ivec2> cell = reached_near(from);
    if (!cell) return std::nullopt;
    const Node& node = nodes_[index_of(*cell)];
    return node.cost - toll(node);
}

} // namespace septet::motion
