#pragma once

#include "world/placement.hpp"
#include "world/poser.hpp"

namespace septet::polygon {

/// The memory that picking works in. None of it outlasts a call as anything but a cache.
struct PickingRoom {
    ShapeModels shapes;
    Poser poser;
    MeshData deformed;
};

/// Keeps a `PickingRoom` in the scene, so that picking allocates nothing, and offers picking to tools.
void install_picking(Scene& scene);

} // namespace septet::polygon
