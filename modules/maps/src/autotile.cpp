#include "autotile.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

/// Clockwise from north. Bit `i` of a sum of neighbours stands for the `i`th.
constexpr std::array<std::array<int, 2>, 8> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// What counts of a sum: for 16 tiles the sides, and for 47 also each corner that has both sides beside it.
constexpr unsigned counted(unsigned sum, std::size_t tile_count) {
    const unsigned sides = sum & side_bits;
    return tile_count == 16 ? sides : sides | (sum & sides << 1U & (sides >> 1U | sides << 7U));
}

template <std::size_t Count> constexpr std::array<unsigned, Count> all_sums() {
    std::array<unsigned, Count> sums{};
    std::size_t found = 0;
    for (unsigned sum = 0; sum < 256; ++sum) {
        if (sum == counted(sum, Count)) sums[found++] = sum;
    }
    return sums;
}

} // namespace

std::span<const unsigned> sums_for(std::size_t tile_count) {
    static constexpr std::array by_sides = all_sums<16>();
    static constexpr std::array by_corners = all_sums<47>();
    if (tile_count == by_sides.size()) return by_sides;
    if (tile_count == by_corners.size()) return by_corners;
    throw Error(fmt::format("an Autotile needs 16 or 47 tiles, not {}", tile_count));
}

void check_edit(const Level& level, const Tilemap& tilemap, const TileLayer& layer, glm::ivec2 cell,
                std::span<const Tile> tiles) {
    if (!layer.cells.contains(cell)) {
        throw Error(
            fmt::format("{}: the layer {} has no cell ({}, {})", level.place, in_quotes(layer.name), cell.x, cell.y));
    }
    for (const Tile tile : tiles) {
        if (tile.index() >= tilemap.art.size()) throw Error(fmt::format("{}: no tile {}", level.place, tile.index()));
    }
}

void autotile(const TileLayer& layer, glm::ivec2 cell, const Autotile& material, bool fill,
              FunctionRef<void(glm::ivec2, Tile)> set) {
    const std::vector<Tile>& tiles = material.tiles;
    const std::span<const unsigned> sums = sums_for(tiles.size());
    const auto filled = [&](glm::ivec2 at) {
        if (at == cell) return fill;
        if (!layer.cells.contains(at)) return material.joins_edge;
        return layer.at(at) && std::ranges::find(tiles, layer.at(at).index(), &Tile::index) != tiles.end();
    };
    const auto refit = [&](glm::ivec2 at) {
        if (!layer.cells.contains(at) || !filled(at)) return;
        unsigned sum = 0;
        for (unsigned i = 0; i < compass.size(); ++i)
            sum |= filled(at + glm::ivec2(compass[i][0], compass[i][1])) ? 1U << i : 0;
        set(at, tiles[static_cast<std::size_t>(std::ranges::find(sums, counted(sum, tiles.size())) - sums.begin())]);
    };
    fill ? refit(cell) : set(cell, {});
    for (const auto& [x, y] : compass) refit(cell + glm::ivec2(x, y));
}

} // namespace septet::maps
