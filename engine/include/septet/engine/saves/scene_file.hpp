#pragma once

#include <septet/engine/data/value.hpp>

namespace septet {

class Scene;

/// Every entity with its registered components, and the registered scene components. Routines, handlers, session data
/// and components that are transient or not registered are left out. For a game's progress, use `save_game`.
Value write_scene(const Scene& scene);

/// Terminates the scene's entities and spawns those of `data`, with new ids that their references follow. Prefabs are
/// not run. Throws `file:line: cause`, and changes nothing, if any of it is wrong.
void read_scene(Scene& scene, const Value& data, std::string_view file);

} // namespace septet
