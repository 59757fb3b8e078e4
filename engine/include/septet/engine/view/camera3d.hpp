#pragma once

#include <septet/engine/view/screen.hpp>

namespace septet {

/// Scene component: where a 3D scene is seen from, in metres with y up. Like an entity, it is drawn between its last
/// two places. Its functions throw if `position` is `target`, or the lens is impossible.
struct Camera3D {
    glm::vec3 position{0, 3, 8};
    glm::vec3 target{}; ///< The point in the middle of the picture.
    glm::vec3 up{0, 1, 0};
    float field_of_view = 0.9F; ///< From the top of the picture to the bottom, in radians.
    float flat_height = 0;      ///< Above zero there is no perspective, and the picture is this many metres high.
    float nearest = 0.1F;       ///< Only what is between these two distances is drawn.
    float farthest = 300;
    /// Set it to jump, not glide, to where this step leaves the camera. The next step clears it.
    bool cut = false;

    /// From the world to the camera, which looks along -z.
    glm::mat4 view() const;
    /// From the camera to clip space.
    glm::mat4 projection(const Screen& screen) const;
    /// All that lies under a point of the screen, such as `Input::pointer()`, from `nearest` to `farthest`.
    Ray3D ray(glm::vec2 point, const Screen& screen) const;
    /// Where a point of the world is in the screen's pixels; nothing if it is behind `nearest`.
    std::optional<glm::vec2> to_screen(glm::vec3 point, const Screen& screen) const;

    void visit(IVisitor& v);
};

} // namespace septet
