#pragma once

#include <septet/engine/platform/render_resources.hpp>

// Built-in shapes, in metres, with their middle at the origin and their axis along y. They are white, and have normals
// and texture coordinates. `Model::from_mesh` makes a model of one. Each throws unless its sizes are finite and above
// zero, and `segments`, the number of sides round the axis, is from 3 to 1024.
namespace septet::polygon::shapes {

/// Each side shows the whole texture.
MeshData box(glm::vec3 size = glm::vec3(1));
MeshData sphere(float radius = 0.5F, int segments = 32);
/// `height` is from tip to tip, and at least twice the radius.
MeshData capsule(float radius = 0.5F, float height = 2, int segments = 32);
MeshData cylinder(float radius = 0.5F, float height = 1, int segments = 32);
/// With its tip up.
MeshData cone(float radius = 0.5F, float height = 1, int segments = 32);
/// Level, and seen from above; `size` is along x and z.
MeshData plane(glm::vec2 size = glm::vec2(1));

} // namespace septet::polygon::shapes
