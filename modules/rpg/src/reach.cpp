#include "cells.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace septet::rpg {

Reach::Reach(const Grid& grid, glm::ivec2 from, const ReachOptions& options)
    : size_(grid.size()), nodes_(index_in(size_, {0, size_.y})) {
    grid.at(from);
    const auto node = [&](glm::ivec2 cell) -> Node& { return nodes_[index_in(size_, cell)]; };
    for (const glm::ivec2 cell : options.blocked) {
        if (grid.contains(cell)) node(cell).blocked = true;
    }
    for (const glm::ivec2 cell : options.crowded) {
        if (grid.contains(cell)) node(cell).crowded = true;
    }
    node(from) = {.cost = 0, .before = from};

    // Dijkstra. A step's cost is that of the cell entered, so the first way found into a cell is a cheapest.
    using Open = std::tuple<int, int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    for (open.emplace(0, from.y, from.x); !open.empty();) {
        const auto [cost, y, x] = open.top();
        open.pop();
        const glm::ivec2 cell(x, y);
        if (!node(cell).crowded) cells_.push_back(cell);
        for (const glm::ivec2 way : four_ways) {
            const glm::ivec2 next = cell + way;
            if (!grid.contains(next) || node(next).blocked || node(next).cost >= 0) continue;
            const Ground& ground = grid.at(next);
            const bool too_steep = std::abs(ground.height - grid.at(cell).height) > options.climb;
            if (ground.solid || too_steep || cost + ground.cost > options.points) continue;
            node(next).cost = cost + ground.cost;
            node(next).before = cell;
            open.emplace(cost + ground.cost, next.y, next.x);
        }
    }
}

std::optional<int> Reach::cost(glm::ivec2 to) const {
    if (to.x < 0 || to.y < 0 || to.x >= size_.x || to.y >= size_.y) return std::nullopt;
    const Node& node = nodes_[index_in(size_, to)];
    return node.cost < 0 || node.crowded ? std::nullopt : std::optional(node.cost);
}

std::vector<glm::ivec2> Reach::path(glm::ivec2 to) const {
    if (!cost(to)) return {};
    std::vector<glm::ivec2> cells{to};
    while (cells.back() != cells_.front()) cells.push_back(nodes_[index_in(size_, cells.back())].before);
    std::ranges::reverse(cells);
    return cells;
}

} // namespace septet::rpg
