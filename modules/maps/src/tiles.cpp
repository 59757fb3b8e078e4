#include <septet/maps/tiles.hpp>

#include "library.hpp"
#include "placeholder.hpp"
#include "terrain.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

/// Clockwise from north. Bit `i` of a sum of neighbours stands for the `i`th.
constexpr std::array<std::array<int, 2>, 8> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr unsigned side_bits = 0b01010101;

/// Drops each corner that lacks a side beside it.
constexpr unsigned without_lone_corners(unsigned sum) {
    const unsigned sides = sum & side_bits;
    return sides | (sum & sides << 1U & (sides >> 1U | sides << 7U));
}

/// The sums of neighbours that a material's tiles are for, in their order.
std::vector<unsigned> sums_for(std::size_t tile_count) {
    std::vector<unsigned> sums;
    for (unsigned sum = 0; sum < 256; ++sum) {
        if (sum == (tile_count == 16 ? sum & side_bits : without_lone_corners(sum))) sums.push_back(sum);
    }
    return sums;
}

template <class Items> auto& named(Items& items, std::string_view name, std::string_view what, const Level& level) {
    std::vector<std::string> names;
    for (auto& item : items) {
        if (item.name == name) return item;
        names.push_back(item.name);
    }
    throw Error(fmt::format("{}: no {} {}{}", level.place, what, in_quotes(name), did_you_mean(name, names)));
}

/// Changes one layer of the loaded map.
class LayerEditor {
public:
    LayerEditor(Scene& scene, std::string_view name, glm::ivec2 cell)
        : level_(loaded_level(scene).level()),
          tilemap_(scene.singleton<Tilemap>()),
          grid_(scene.singleton<TileGrid>()),
          layer_(named(tilemap_.layers, name, "layer", level_)) {
        if (layer_.cells.contains(cell)) return;
        throw Error(
            fmt::format("{}: the layer {} has no cell ({}, {})", level_.place, in_quotes(name), cell.x, cell.y));
    }

    void check(Tile tile) const {
        if (tile.index() >= tilemap_.art.size()) throw Error(fmt::format("{}: no tile {}", level_.place, tile.index()));
    }

    void set(glm::ivec2 cell, Tile tile) {
        const Rect place = layer_.layout.rect_of(cell);
        layer_.set(cell, tile);
        if (tile) layer_.overhang = std::max(layer_.overhang, overhang_of(tilemap_.art[tile.index()], layer_.layout));
        Rect changed = place.grown(glm::vec2(layer_.overhang));
        bool stacked = false;
        layer_.loose.each_in(place, [&](const LooseTile& loose) {
            if (!place.contains(loose.rect.center())) return;
            stacked = true;
            changed = changed.joined(loose.bounds());
        });
        if (stacked)
            layer_.loose.remove_if([&](const LooseTile& loose) { return place.contains(loose.rect.center()); });
        const IntRect cells = refresh_terrain(grid_, level_, tilemap_, changed.moved(layer_.style.offset));
        refresh_placeholders(tilemap_, level_, grid_, cells);
    }

    void autotile(glm::ivec2 cell, const Autotile& material, bool fill) {
        const std::vector<Tile>& tiles = material.tiles;
        if (tiles.size() != 16 && tiles.size() != 47) {
            throw Error(fmt::format("an Autotile needs 16 or 47 tiles, not {}", tiles.size()));
        }
        for (const Tile tile : tiles) check(tile);
        const std::vector<unsigned> sums = sums_for(tiles.size());
        const auto filled = [&](glm::ivec2 at) {
            if (at == cell) return fill;
            if (!layer_.cells.contains(at)) return material.joins_edge;
            return layer_.at(at) && std::ranges::find(tiles, layer_.at(at).index(), &Tile::index) != tiles.end();
        };
        const auto refit = [&](glm::ivec2 at) {
            if (!layer_.cells.contains(at) || !filled(at)) return;
            unsigned sum = 0;
            for (unsigned i = 0; i < compass.size(); ++i)
                sum |= filled(at + glm::ivec2(compass[i][0], compass[i][1])) ? 1U << i : 0;
            sum = tiles.size() == 16 ? sum & side_bits : without_lone_corners(sum);
            set(at, tiles[static_cast<std::size_t>(std::ranges::find(sums, sum) - sums.begin())]);
        };
        fill ? refit(cell) : set(cell, {});
        for (const auto& [x, y] : compass) refit(cell + glm::ivec2(x, y));
    }

private:
    const Level& level_;
    Tilemap& tilemap_;
    TileGrid& grid_;
    TileLayer& layer_;
};

} // namespace

Tile find_tile(const Scene& scene, std::string_view tileset, int id) {
    const Level& level = loaded_level(scene).level();
    const Tile tile = named(level.tilesets, tileset, "tileset", level).tile(id);
    if (!tile) throw Error(fmt::format("{}: the tileset {} has no tile {}", level.place, in_quotes(tileset), id));
    return tile;
}

const Value& tile_properties(const Scene& scene, Tile tile) {
    static const Value none = Value::Object{};
    const auto& kinds = loaded_level(scene).level().kinds;
    return tile.index() < kinds.size() && kinds[tile.index()] ? kinds[tile.index()]->properties : none;
}

void set_tile(Scene& scene, std::string_view layer, glm::ivec2 cell, Tile tile) {
    LayerEditor editor(scene, layer, cell);
    editor.check(tile);
    editor.set(cell, tile);
}

Autotile find_autotile(const Scene& scene, std::string_view name) {
    const Level& level = loaded_level(scene).level();
    const TerrainSet& set = named(level.terrain_sets, name, "terrain set", level);
    const std::string place = fmt::format("{}: the terrain set {}", level.place, in_quotes(name));
    if (set.type == "corner") throw Error(fmt::format("{} is a corner set; make it an edge set or a mixed one", place));
    Autotile material;
    for (const unsigned sum : sums_for(set.type == "edge" ? 16 : 47)) {
        // Tiled cannot mark a tile as the one with no neighbours, so the one with all of them may stand in.
        auto found = set.tiles.find(sum);
        if (found == set.tiles.end() && sum == 0) found = set.tiles.find(set.type == "edge" ? side_bits : 255);
        if (found == set.tiles.end())
            throw Error(
                fmt::format("{} has no tile for the neighbours {:08b}, from north-west back to north", place, sum));
        material.tiles.push_back(found->second);
    }
    return material;
}

void paint(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material) {
    LayerEditor(scene, layer, cell).autotile(cell, material, true);
}

void erase(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material) {
    LayerEditor(scene, layer, cell).autotile(cell, material, false);
}

} // namespace septet::maps
