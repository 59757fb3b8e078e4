#pragma once

#include "scene/prefab_table.hpp"

namespace septet::detail {

/// Runs a scene's setup under `tuning_file`: its prefab values count from the start, and its scene components are laid
/// over what the setup leaves. The file then reloads live, also if there is none yet.
void set_up_tuned(Scene& scene, FunctionRef<void()> setup);

/// Lays a prefab's part of that file over a new entity.
void apply_tuning(Entity& entity, const ComponentValues& values);

} // namespace septet::detail
