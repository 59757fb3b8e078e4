#pragma once

#include "reading/level.hpp"

#include <septet/engine/assets/assets.hpp>

// What stands in for art that a map lacks.
namespace septet::maps {

/// If the level has no tiles with pictures, or shows some without, adds layers after its own that draw `grid`.
void add_placeholders(Tilemap& tilemap, const Level& level, const TileGrid& grid, Assets& assets);

/// Redraws those cells after `grid` has changed. Does nothing if there are no placeholders.
void refresh_placeholders(Tilemap& tilemap, const Level& level, const TileGrid& grid, const IntRect& cells);

} // namespace septet::maps
