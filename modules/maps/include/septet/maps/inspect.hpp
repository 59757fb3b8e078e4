#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/geometry.hpp>

#include <string_view>

namespace septet {
class Scene;
}

// For tools that look at maps without playing them.
namespace septet::maps {

struct LoadedMap;

/// Whether `check` can read this file, judged by its extension, and for `.json` and `.xml` by its contents.
bool is_map_file(const Scene& scene, std::string_view file);

/// Reads a Tiled map, tileset, template, world or project, or an LDtk project or level, with each level, picture and
/// exit. Throws as `load` would, and warns of classes that are not among the scene's prefabs. It runs no prefab.
void check(const Scene& scene, std::string_view file);

/// As `check`, but it loads each level in turn, with the scene's prefabs, and calls `loaded` after each. The scene is
/// not fit to play afterwards.
void load_each_level(Scene& scene, std::string_view file, FunctionRef<void(const LoadedMap&)> loaded);

/// Fills `Tilemap` as the editor would export the map: every visible tile in the order of the layers, with no parallax
/// or placeholders. It spawns nothing. Gives the part of the world that such an export shows. With no `level` it takes
/// the first level of a project, or all of a Tiled world. Throws as `load` does.
IntRect load_picture(Scene& scene, std::string_view file, std::string_view level = {});

} // namespace septet::maps
