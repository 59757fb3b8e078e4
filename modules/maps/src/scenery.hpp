#pragma once

#include "reading/level.hpp"

namespace septet {
class ComponentType;
}

// A level's tiles and texts, made ready to draw.
namespace septet::maps {

/// For a game: layers go under, among or over actors, and objects that get entities are left out.
Tilemap tilemap_for_play(const Level& level);

/// As the editor exports it.
Tilemap tilemap_for_picture(const Level& level);

/// The look of an object that has a tile, for its entity. `tilemap` is from `tilemap_for_play`.
TileSprite sprite_for(const Object& object, const Level& level, const Tilemap& tilemap, bool is_actor);

/// `ui::Label`, which this module knows only by name. Null in a scene without `UiBundle`.
const ComponentType* label_type(const Scene& scene);
/// Shows a text object, if this is one and the scene has labels. `tilemap` is from `tilemap_for_play`.
void add_label(Entity& entity, const Object& object, const Tilemap& tilemap);

} // namespace septet::maps
