#include <septet/rpg/grid.hpp>

#include "cells.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/levels/tile_grid.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr int most_cost = 1000;
constexpr int most_height = 1000;

std::optional<Ground> ground_of(char letter) {
    if (letter >= '0' && letter <= '9') return Ground{.height = letter - '0'};
    switch (letter) {
    case '.': return Ground{};
    case ',': return Ground{.cost = 2};
    case '~': return Ground{.solid = true};
    case '#': return Ground{.solid = true, .opaque = true};
    default: return std::nullopt;
    }
}

int side_of(std::size_t count) {
    return static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
}

} // namespace

void Ground::visit(IVisitor& v) {
    v.field("cost", cost, {.min = 1, .max = most_cost});
    v.field("height", height, {.min = -most_height, .max = most_height});
    v.field("solid", solid);
    v.field("opaque", opaque);
}

void Grid::Layout::visit(IVisitor& v) {
    v.field("origin", origin);
    v.field("across", across);
    v.field("down", down);
    v.field("up", up);
}

Grid::Grid(glm::ivec2 size) : size_(size) {
    if (size.x < 0 || size.y < 0 || size.x > max_side || size.y > max_side) {
        throw Error(fmt::format("rpg::Grid: it is {} by {} cells, and a side is at most {}", size.x, size.y, max_side));
    }
    ground_.resize(index_in(size, {0, size.y}));
}

Grid Grid::from_rows(const std::vector<std::string>& rows) {
    Grid grid({rows.empty() ? 0 : side_of(rows.front().size()), side_of(rows.size())});
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (rows[y].size() != rows.front().size()) {
            throw Error(fmt::format("rpg::Grid: row {} has {} cells, but the first has {}", y, rows[y].size(),
                                    rows.front().size()));
        }
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const glm::ivec2 cell(x, y);
            const std::optional<Ground> ground = ground_of(rows[y][x]);
            if (!ground) throw Error(fmt::format("rpg::Grid: {} is none of . , ~ # and the digits", cell_name(cell)));
            grid.set(cell, *ground);
        }
    }
    return grid;
}

Grid Grid::from_map(const TileGrid& map) {
    Grid grid(map.cells().size);
    grid.layout.origin = {map.rect_of(map.cells().position).center(), 0};
    grid.layout.across = {map.cell_size().x, 0, 0};
    grid.layout.down = {0, map.cell_size().y, 0};
    each_within(grid, {}, 2 * max_side, [&](glm::ivec2 cell) {
        const Terrain& terrain = map.at(map.cells().position + cell);
        const bool sinks = terrain.surface == Surface::water || terrain.surface == Surface::pit;
        grid.set(cell, {.solid = terrain.solid || !terrain.boxes.empty() || sinks, .opaque = terrain.solid});
    });
    return grid;
}

const Ground& Grid::at(glm::ivec2 cell) const {
    if (!contains(cell)) {
        throw Error(fmt::format("rpg::Grid: {} is outside its {} by {}", cell_name(cell), size_.x, size_.y));
    }
    return ground_[index_in(size_, cell)];
}

void Grid::set(glm::ivec2 cell, const Ground& ground) {
    at(cell);
    if (ground.cost < 1 || ground.cost > most_cost || ground.height < -most_height || ground.height > most_height) {
        throw Error(fmt::format("rpg::Grid: {} needs a cost from 1 to {} and a height within {}, not {} and {}",
                                cell_name(cell), most_cost, most_height, ground.cost, ground.height));
    }
    ground_[index_in(size_, cell)] = ground;
}

glm::vec3 Grid::position_of(glm::ivec2 cell) const {
    const glm::vec3 steps(cell, contains(cell) ? at(cell).height : 0);
    return layout.origin + layout.across * steps.x + layout.down * steps.y + layout.up * steps.z;
}

bool Grid::sees(glm::ivec2 from, glm::ivec2 to) const {
    if (!contains(from) || !contains(to)) return false;
    const int eye = std::max(at(from).height, at(to).height);
    const auto blocks = [&](glm::ivec2 cell) { return at(cell).opaque || at(cell).height > eye; };
    const glm::ivec2 span = glm::abs(to - from);
    const glm::ivec2 way = glm::sign(to - from);
    // Whole numbers say which border the line crosses next, so both directions meet the same cells.
    for (glm::ivec2 gone(0), cell = from; cell != to;) {
        const int lead = (2 * gone.x + 1) * span.y - (2 * gone.y + 1) * span.x;
        if (lead == 0 && blocks({cell.x + way.x, cell.y}) && blocks({cell.x, cell.y + way.y})) return false;
        gone += glm::ivec2(lead <= 0, lead >= 0);
        cell = from + gone * way;
        if (cell != to && blocks(cell)) return false;
    }
    return true;
}

void Grid::visit(IVisitor& v) {
    v.field("layout", layout);
    // Rows in place of a size, so that no file or tool can make the two disagree.
    std::vector<std::vector<Ground>> rows;
    for (auto row = ground_.begin(); row != ground_.end(); row += size_.x) rows.emplace_back(row, row + size_.x);
    v.field("rows", rows);
    if (!v.reading()) return;
    Grid read({rows.empty() ? 0 : side_of(rows.front().size()), side_of(rows.size())});
    read.ground_.clear();
    for (const std::vector<Ground>& row : rows) {
        if (row.size() != rows.front().size()) throw Error("its rows differ in length");
        read.ground_.insert(read.ground_.end(), row.begin(), row.end());
    }
    size_ = read.size_;
    ground_ = std::move(read.ground_);
}

int steps_between(glm::ivec2 a, glm::ivec2 b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace septet::rpg
