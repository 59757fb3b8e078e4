#pragma once

#include "library.hpp"

#include <septet/engine/scene/prefabs.hpp>

// How a level's objects become prefabs' names and arguments.
namespace septet::maps {

/// The prefab for a class: the one of that name, or else in snake case. Empty if there is none.
std::string prefab_for(const Scene& scene, std::string_view type);

/// What to warn of: odd tile properties, unknown classes, references to nothing, and walls that cannot work.
std::vector<std::string> doubts_about(const Scene& scene, const Level& level);

/// An object's arguments, with `Health_max` as `Health.max` where the editor allows no dot. References stay as they
/// are.
Value arguments_for(const Scene& scene, const Level& level, const Object& object);

/// Runs the prefab that the entity was reserved for. Warnings and errors start with the object's place.
void build_object(Entity& reserved, const Object& object, const Value& args);

/// From the properties `map` and `spawn`. `spawn` may be a reference; `loaded` tells which object an entity is.
Exit exit_from(const PrefabArgs& args, const LoadedMap& loaded);
/// Whether it can be taken. Throws, with the object's place, if its target is wrong; but only warns if it has none, or
/// the target's whole folder is absent, as when one map of some other game is tried by itself.
bool check_exit(const Scene& scene, Library& library, const Destination& from, const Object& object, const Exit& exit);

} // namespace septet::maps
