#pragma once

#include "library.hpp"

// How a level's objects become prefabs' names and arguments.
namespace septet::maps {

/// The prefab for a class: the one of that name, or else in snake case. Empty if there is none.
std::string prefab_for(const Scene& scene, std::string_view type);

/// What to warn of: odd tile properties, unknown classes, references to nothing, and walls that cannot work.
std::vector<std::string> doubts_about(const Scene& scene, const Level& level);

/// An object's arguments, with `Health_max` as `Health.max` where the editor allows no dot. References stay as they
/// are.
Value arguments_for(const Scene& scene, const Level& level, const Object& object);

/// From the properties `map` and `spawn`. `spawn` may be a reference; `loaded` tells which object an entity is.
Exit exit_from(const Value& args, const LoadedMap& loaded);
/// Throws, with the object's place, if it leads nowhere.
void check_exit(const Scene& scene, Library& library, const Destination& from, const Object& object, const Exit& exit);

} // namespace septet::maps
