#pragma once

#include <septet/engine/platform/render_resources.hpp>

// Meshes of built-in shapes, in metres, centred on the origin with their axis along y. They are white, and have normals
// and texture coordinates. `Model::from_mesh` turns such a mesh into a model. Each function throws unless the sizes are
// finite and above zero, and `segments`, the number of sides round the axis, is from 3 to 1024.
namespace septet::polygon::shapes {

/// Each side shows the whole texture.
MeshData box(glm::vec3 size = glm::vec3(1));
MeshData sphere(float radius = 0.5F, int segments = 32);
/// `height` is from tip to tip, and at least twice the radius.
MeshData capsule(float radius = 0.5F, float height = 2, int segments = 32);
MeshData cylinder(float radius = 0.5F, float height = 1, int segments = 32);
/// The tip points up.
MeshData cone(float radius = 0.5F, float height = 1, int segments = 32);
/// Horizontal, and visible only from above. `size` is along x and z.
MeshData plane(glm::vec2 size = glm::vec2(1));

} // namespace septet::polygon::shapes
