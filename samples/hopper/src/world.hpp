#pragma once

#include <septet/engine/scene/scene.hpp>

namespace hopper {

/// Fills a scene with the course, its sky, its creatures and so many frogs.
void build_world(septet::Scene& scene, int players);

} // namespace hopper
