#pragma once

#include <septet/polygon/model.hpp>

namespace septet::polygon {

/// Fills in the bounds of a model and of its parts. Throws if they are not finite.
void measure_model(Model& model);

Bounds bounds_of_vertices(const MeshData& mesh);

/// Gives each vertex whose normal is zero that of the triangles round it, and the others length one.
void complete_normals(MeshData& mesh);

} // namespace septet::polygon
