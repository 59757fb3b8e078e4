#pragma once

#include <septet/engine/scene/prefabs.hpp>

namespace septet::rigid {

/// With the shape of a map's object.
void make_body(Entity& entity, const PrefabArgs& args);
/// Each along a map's line.
void make_rope(Entity& entity, const PrefabArgs& args);
void make_bridge(Entity& entity, const PrefabArgs& args);

} // namespace septet::rigid
