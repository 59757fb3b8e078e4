#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/vectors.hpp>

#include <LinearMath/btConvexHullComputer.h>

#include <span>

namespace septet::bullet {

inline void compute_hull(btConvexHullComputer& hull, std::span<const glm::vec3> points) {
    hull.compute(&points.front().x, sizeof(glm::vec3), static_cast<int>(points.size()), 0, 0);
}

/// Calls `fn` with the indices in `hull.vertices` of each triangle of each face.
inline void each_hull_triangle(const btConvexHullComputer& hull, FunctionRef<void(int, int, int)> fn) {
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
        const int corner = first->getSourceVertex();
        for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != corner;
             edge = edge->getNextEdgeOfFace())
            fn(corner, edge->getSourceVertex(), edge->getTargetVertex());
    }
}

} // namespace septet::bullet
