#pragma once

#include "reading/level.hpp"

#include <septet/maps/tiles.hpp>

// What changing a loaded map and building one share.
namespace septet::maps {

/// The bits of a sum of neighbours that stand for sides.
inline constexpr unsigned side_bits = 0b01010101;

/// The sums of neighbours that a material of 16 or 47 tiles has them for, in their order.
std::span<const unsigned> sums_for(std::size_t tile_count);

/// Throws unless the layer has that cell and the map has those tiles.
void check_edit(const Level& level, const Tilemap& tilemap, const TileLayer& layer, glm::ivec2 cell,
                std::span<const Tile> tiles);

/// Calls `set` to fill or empty the cell, and to refit its neighbours. Throws unless there are 16 or 47 tiles.
void autotile(const TileLayer& layer, glm::ivec2 cell, const Autotile& material, bool fill,
              FunctionRef<void(glm::ivec2, Tile)> set);

} // namespace septet::maps
