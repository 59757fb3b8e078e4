#include <septet/engine/levels/tile_grid.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace septet {
namespace {

/// Of the parts in which a map's terrains can differ without bound.
std::uint64_t terrain_hash(const Terrain& terrain) {
    std::uint64_t hash = 0;
    const auto add = [&](float number) {
        hash = (hash ^ (number == 0 ? 0 : std::bit_cast<std::uint32_t>(number))) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    };
    add(terrain.damage);
    if (terrain.slope) std::ranges::for_each(std::array{terrain.slope->left, terrain.slope->right}, add);
    for (const Rect& box : terrain.boxes)
        std::ranges::for_each(std::array{box.left(), box.top(), box.size.x, box.size.y}, add);
    return hash;
}

} // namespace

void Slope::visit(IVisitor& v) {
    v.field("left", left, {.min = 0, .max = 1});
    v.field("right", right, {.min = 0, .max = 1});
}

void Terrain::visit(IVisitor& v) {
    v.field("solid", solid);
    v.field("one_way", one_way);
    v.field("ladder", ladder);
    v.field("slope", slope);
    v.field("boxes", boxes);
    v.field("surface", surface);
    v.field("damage", damage);
}

TileGrid::TileGrid(const IntRect& cells, glm::vec2 cell_size, glm::vec2 origin)
    : cells_(cells), cell_size_(cell_size), origin_(origin), kinds_(1) {
    const std::int64_t count = std::int64_t{cells.size.x} * cells.size.y;
    if (cells.size.x < 0 || cells.size.y < 0 || count > max_cells) {
        throw Error(fmt::format("a TileGrid cannot have {} x {} cells; the limit is {}", cells.size.x, cells.size.y,
                                max_cells));
    }
    if (!(cell_size.x > 0 && cell_size.y > 0)) {
        throw Error(fmt::format("a TileGrid's cells cannot be {} x {} pixels", cell_size.x, cell_size.y));
    }
    indices_.resize(static_cast<std::size_t>(count));
}

glm::ivec2 TileGrid::cell_at(glm::vec2 point) const {
    // Far points, and NaN, go to a far cell that still leaves room to count from.
    constexpr float farthest = 0x1p29F;
    const auto whole = [](float cell) {
        return static_cast<int>(cell > -farthest ? std::min(cell, float{farthest}) : -farthest);
    };
    const glm::vec2 cell = glm::floor((point - origin_) / cell_size_);
    return {whole(cell.x), whole(cell.y)};
}

void TileGrid::set(glm::ivec2 cell, const Terrain& terrain) {
    if (!cells_.contains(cell)) throw Error(fmt::format("TileGrid: there is no cell {}, {}", cell.x, cell.y));
    std::uint16_t& index = indices_[offset(cell)];
    if (terrain == kinds_.front()) {
        index = 0;
        return;
    }
    const std::uint64_t hash = terrain_hash(terrain);
    const auto [first, last] = kinds_by_hash_.equal_range(hash);
    const auto known = std::find_if(first, last, [&](const auto& entry) { return kinds_[entry.second] == terrain; });
    if (known != last) {
        index = known->second;
        return;
    }
    if (kinds_.size() > UINT16_MAX) throw Error("TileGrid: there are more than 65,536 different terrains");
    index = static_cast<std::uint16_t>(kinds_.size());
    kinds_.push_back(terrain);
    kinds_by_hash_.emplace(hash, index);
}

bool Terrain::operator==(const Terrain& other) const = default;

TileGrid::TileGrid() : kinds_(1) {}

} // namespace septet
