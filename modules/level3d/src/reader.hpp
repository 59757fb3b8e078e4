#pragma once

#include <septet/maps/formats.hpp>

namespace septet::level3d {

/// The prefabs of nodes that have no class. They do nothing, but let properties set components.
inline constexpr std::string_view scenery_prefab = "level3d/scenery";
inline constexpr std::string_view light_prefab = "level3d/light";

/// A glTF scene as a level.
maps::PlacedLevel read_level(Assets& assets, const std::string& path);

} // namespace septet::level3d
