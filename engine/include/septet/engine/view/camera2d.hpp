#pragma once

#include <septet/engine/view/screen.hpp>

namespace septet {

/// Scene component: the 2D camera, which says what part of the world is on screen. By default, world pixels are screen
/// pixels. Like an entity, the camera is interpolated between its last two positions.
struct Camera2D {
    glm::vec2 scroll{}; ///< The world point in the screen's top left corner, at zoom 1.
    glm::vec2 offset{}; ///< Added to `scroll` for drawing only, as by screen shake.
    float zoom = 1;     ///< Above 1 zooms in, about the middle of the screen.
    /// Set this to jump to the camera's new position, with no interpolation. The next step clears it.
    bool cut = false;

    glm::vec2 center(const Screen& screen) const { return scroll + glm::vec2(screen.size) * 0.5F; }
    void center_on(glm::vec2 point, const Screen& screen) { scroll = point - glm::vec2(screen.size) * 0.5F; }
    /// The part of the world that is on screen, in world pixels, without `offset`.
    Rect view(const Screen& screen) const { return Rect::centered(center(screen), glm::vec2(screen.size) / zoom); }
    /// The world point under a point of the screen, such as `Input::pointer()`.
    glm::vec2 to_world(glm::vec2 point, const Screen& screen) const { return view(screen).position + point / zoom; }

    void visit(IVisitor& v);
};

} // namespace septet
