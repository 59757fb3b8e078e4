#pragma once

#include "reading/level.hpp"

namespace septet::maps {

/// What the tiles in `tilemap`, which are the level's or were changed from them, do to things that move.
/// It is empty unless the level is orthogonal.
TileGrid terrain_of(const Level& level, const Tilemap& tilemap);

/// Works the cells of `grid` that touch `area` out again, and gives those cells.
IntRect refresh_terrain(TileGrid& grid, const Level& level, const Tilemap& tilemap, const Rect& area);

} // namespace septet::maps
