#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/tiles/tilemap.hpp>

// Changing the loaded map's tiles while the game runs. Changes last until the next load. Read tiles from `Tilemap`.
namespace septet::maps {

/// A tile by its number in the editor. The values of an LDtk IntGrid are a tileset named for their layer.
/// Throws if the loaded map has no such tileset or tile.
Tile find_tile(const Scene& scene, std::string_view tileset, int id);

/// The properties that the editor gave a tile, as an object. They live until the next load.
const Value& tile_properties(const Scene& scene, Tile tile);

/// Changes a cell's picture, and `TileGrid` there to what the layers now say. `Tile{}` empties it.
/// Throws if there is no such layer, cell or tile.
void set_tile(Scene& scene, std::string_view layer, glm::ivec2 cell, Tile tile);

/// Tiles of one material, of which each cell shows the one that fits its neighbours.
struct Autotile {
    /// Either 16, by the sum of the sides that have a neighbour: north 1, east 2, south 4, west 8.
    ///
    /// Or 47, which also heed corners. Sum north 1, north-east 2, east 4 and so on round to north-west 128, counting a
    /// corner only if both sides beside it count. That gives 47 different sums, and the tiles are in their order.
    std::vector<Tile> tiles{};
    bool joins_edge = true; ///< Whether what lies beyond the layer's edge counts as a neighbour.
};

/// The first terrain of a Tiled terrain set: 16 tiles from an edge set, 47 from a mixed one.
/// Throws if the loaded map has no such set, or it lacks a tile.
Autotile find_autotile(const Scene& scene, std::string_view name);

/// Fills a cell with the material or empties it, and refits the cell's neighbours, as by `set_tile`.
/// Throws as that does, or if there are not 16 or 47 tiles.
void paint(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material);
void erase(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material);

} // namespace septet::maps
