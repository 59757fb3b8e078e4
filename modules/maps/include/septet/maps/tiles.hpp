#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/tiles/tilemap.hpp>

// Changing the loaded map's tiles while the game runs. Changes last until the next load. Read tiles from `Tilemap`.
namespace septet::maps {

/// Finds a tile by its tileset and its number in the editor. The values of an LDtk IntGrid are a tileset with the name
/// of their layer. Throws if the loaded map has no such tileset or tile.
Tile find_tile(const Scene& scene, std::string_view tileset, int id);

/// The properties that the editor gave a tile, as an object. They live until the next load.
const Value& tile_properties(const Scene& scene, Tile tile);

/// Changes the tile in a cell, and updates the cell's collision in `TileGrid`. `Tile{}` empties the cell.
/// Throws if there is no such layer, cell or tile.
void set_tile(Scene& scene, std::string_view layer, glm::ivec2 cell, Tile tile);

/// A set of tiles for one material, such as a hedge. Each painted cell shows the tile that fits its neighbours.
struct Autotile {
    /// Either 16 tiles, indexed by the sum of the sides that have a neighbour: north 1, east 2, south 4, west 8.
    ///
    /// Or 47 tiles, which also heed corners. Sum north 1, north-east 2, east 4 and so on round to north-west 128,
    /// counting a corner only if both sides beside it count. That gives 47 different sums, and the tiles are in the
    /// order of those sums.
    std::vector<Tile> tiles{};
    bool joins_edge = true; ///< Whether what lies beyond the layer's edge counts as a neighbour.
};

/// The first terrain of a Tiled terrain set: 16 tiles from an edge set, 47 from a mixed one.
/// Throws if the loaded map has no such set, or it lacks a tile.
Autotile find_autotile(const Scene& scene, std::string_view name);

/// `paint` fills a cell with the material and `erase` empties it. Both refit the cell's neighbours.
/// They throw as `set_tile` does, or if the material does not have 16 or 47 tiles.
void paint(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material);
void erase(Scene& scene, std::string_view layer, glm::ivec2 cell, const Autotile& material);

} // namespace septet::maps
