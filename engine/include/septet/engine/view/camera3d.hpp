#pragma once

#include <septet/engine/view/screen.hpp>

namespace septet {

/// Scene component: the 3D camera, in metres with y up. Like an entity, it is interpolated between its last two
/// positions. Its functions throw if `position` equals `target`, or the lens is impossible.
struct Camera3D {
    glm::vec3 position{0, 3, 8}; ///< Where the camera is.
    glm::vec3 target{};          ///< The point that the camera looks at.
    glm::vec3 up{0, 1, 0};       ///< The direction that is up in the picture.
    float field_of_view = 0.9F;  ///< The vertical field of view, in radians.
    float flat_height = 0;       ///< Above zero, the camera is orthographic, and the picture is this many metres high.
    float nearest = 0.1F;        ///< The near clipping distance: nothing nearer is drawn.
    float farthest = 300;        ///< The far clipping distance: nothing farther is drawn.
    /// Set this to jump to the camera's new position, with no interpolation. The next step clears it.
    bool cut = false;

    /// The view matrix: from the world to the camera, which looks along -z.
    glm::mat4 view() const;
    /// The projection matrix: from the camera to clip space.
    glm::mat4 projection(const Screen& screen) const;
    /// The ray through a point of the screen, such as `Input::pointer()`, from `nearest` to `farthest`.
    Ray3D ray(glm::vec2 point, const Screen& screen) const;
    /// Where a point of the world is in the screen's pixels; nothing if it is behind `nearest`.
    std::optional<glm::vec2> to_screen(glm::vec3 point, const Screen& screen) const;

    void visit(IVisitor& v);
};

} // namespace septet
