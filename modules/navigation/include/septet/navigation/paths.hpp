#pragma once

#include <septet/engine/math/vectors.hpp>

#include <optional>
#include <vector>

namespace septet {
class Scene;
}

// Questions about the mesh as the last Gather pass left it; before the first there is none. None changes what the
// simulation does. Each throws for a point that is not finite.
namespace septet::navigation {

/// A short way on foot between the `nearest_point`s of the two: the points at which it turns, and last its end. Nothing
/// if there is no way.
std::optional<std::vector<glm::vec3>> find_path(const Scene& scene, glm::vec3 from, glm::vec3 to);

/// The nearest point of the mesh within 2 metres to each side. The ground below counts before the storey above.
std::optional<glm::vec3> nearest_point(const Scene& scene, glm::vec3 point);

} // namespace septet::navigation
