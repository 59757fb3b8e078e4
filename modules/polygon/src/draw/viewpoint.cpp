#include "draw/viewpoint.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace septet::polygon {

Viewpoint::Viewpoint(const RenderContext& context)
    : camera(context.camera_3d()),
      view(camera.view()),
      projection(camera.projection(context.screen())),
      to_clip(projection * view),
      forward(direction_of(camera.target - camera.position)) {
    const glm::mat4 rows = glm::transpose(to_clip);
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec4 plane = rows[3] + rows[static_cast<int>(side / 2)] * (side % 2 == 0 ? 1.0F : -1.0F);
        sides[side] = plane / glm::length(glm::vec3(plane));
    }
    // From the matrix, the far one would lose most of its digits.
    const float eye = glm::dot(forward, camera.position);
    sides[4] = glm::vec4(forward, -eye - camera.nearest);
    sides[5] = glm::vec4(-forward, eye + camera.farthest);
}

bool Viewpoint::sees(glm::vec3 center, float radius) const {
    return std::ranges::all_of(sides, [&](glm::vec4 side) { return glm::dot(side, glm::vec4(center, 1)) >= -radius; });
}

} // namespace septet::polygon
