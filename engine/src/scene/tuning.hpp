#pragma once

#include "scene/prefab_table.hpp"

namespace septet::detail {

/// Reads `tuning_file` for a new scene of a game, so that its prefab values count from the start. The file then
/// reloads live, also if there is none yet.
void start_tuning(Scene& scene);
/// Lays the file's scene components over what the setup has left. Called again, it does so for those that have been
/// registered since. A scene that was made without the stack's services reads the file now.
void tune_scene(Scene& scene);
/// The same before a step, for a scene of a game that is not an overlay.
void tune_before_step(Scene& scene);
/// For a routine's scene, which stays see-through, and lacks most of what the file names.
void tune_as_overlay(Scene& scene);

/// Lays a prefab's part of that file over a new entity.
void apply_tuning(Entity& entity, const ComponentValues& values);

/// For when a component or a field has been given a new name.
void rename_in_tuning(Scene& scene);

} // namespace septet::detail
