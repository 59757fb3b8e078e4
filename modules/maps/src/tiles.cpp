#include <septet/maps/tiles.hpp>

#include "autotile.hpp"
#include "library.hpp"
#include "placeholder.hpp"
#include "terrain.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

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
    LayerEditor(Scene& scene, std::string_view name, glm::ivec2 cell, std::span<const Tile> tiles)
        : level_(loaded_level(scene).level()),
          tilemap_(scene.singleton<Tilemap>()),
          grid_(scene.singleton<TileGrid>()),
          layer_(named(tilemap_.layers, name, "layer", level_)) {
        check_edit(level_, tilemap_, layer_, cell, tiles);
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

    void fit(glm::ivec2 cell, const Autotile& material, bool fill) {
        autotile(layer_, cell, material, fill, [this](glm::ivec2 at, Tile tile) { set(at, tile); });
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
    LayerEditor(scene, layer, cell, {&tile, 1}).set(cell, tile);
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
    LayerEditor(scene, layer, cell, material.tiles).fit(cell, material, true);
}

void erase(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material) {
    LayerEditor(scene, layer, cell, material.tiles).fit(cell, material, false);
}

} // namespace septet::maps
