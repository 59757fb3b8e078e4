#pragma once

#include <septet/maps/formats.hpp>

namespace septet::level3d {

/// Prefab level3d/scenery: What a mesh, empty or camera with no `class` becomes. It adds nothing, but lets the node's
/// properties set fields of components. No arguments.
inline constexpr std::string_view scenery_prefab = "level3d/scenery";
/// Prefab level3d/light: What a lamp with no `class` becomes. It adds nothing, but lets the node's properties set
/// fields of components, such as `PointLight.range`. No arguments.
inline constexpr std::string_view light_prefab = "level3d/light";

/// A glTF scene as a level.
maps::PlacedLevel read_level(Assets& assets, const std::string& path);

} // namespace septet::level3d
