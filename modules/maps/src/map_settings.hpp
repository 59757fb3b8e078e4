#pragma once

#include "reading/level.hpp"

#include <septet/engine/scene/scene.hpp>

namespace septet::maps {

/// Fields to lay over scene components, by the components' names.
using MapSettings = std::vector<std::pair<std::string, Value>>;

/// What the level's properties, such as `Lighting.ambient`, ask for. Throws, with the map, if a value is wrong.
MapSettings settings_of(const Scene& scene, const Level& level);

/// Lays them over the scene's components, and gives the settings that undo that.
MapSettings apply_settings(Scene& scene, const MapSettings& settings);

} // namespace septet::maps
