#pragma once

#include <septet/engine/math/vectors.hpp>

#include <optional>
#include <vector>

namespace septet {
class Scene;
}

// Queries on the navigation mesh as the last Gather pass left it. There is no mesh before the first step. They never
// change the simulation, and throw for a point that is not finite.
namespace septet::navigation {

/// A short walking path from the `nearest_point` of `from` to that of `to`: the points at which the path turns,
/// followed by its end. Empty if there is no path.
std::optional<std::vector<glm::vec3>> find_path(const Scene& scene, glm::vec3 from, glm::vec3 to);

/// The nearest point of the mesh within 2 metres horizontally, if any. Ground below is preferred to a storey above.
std::optional<glm::vec3> nearest_point(const Scene& scene, glm::vec3 point);

} // namespace septet::navigation
