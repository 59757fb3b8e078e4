#pragma once

#include "reading/level.hpp"

// A level's tiles, made ready to draw.
namespace septet::maps {

/// For a game: layers go under, among or over actors, and objects that get entities are left out.
Tilemap tilemap_for_play(const Level& level);

/// As the editor exports it.
Tilemap tilemap_for_picture(const Level& level);

/// The look of an object that has a tile, for its entity. `tilemap` is from `tilemap_for_play`.
TileSprite sprite_for(const Object& object, const Level& level, const Tilemap& tilemap, bool is_actor);

} // namespace septet::maps
