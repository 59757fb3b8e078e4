#pragma once

#include <septet/engine/view/screen.hpp>

namespace septet {

/// Scene component: which part of the world is on screen. As it starts, world pixels are screen pixels.
/// Like an entity, it is drawn between its last two places.
struct Camera2D {
    glm::vec2 scroll{}; ///< The world point in the screen's top left corner, at zoom 1.
    glm::vec2 offset{}; ///< Added to `scroll` for drawing only, as by screen shake.
    float zoom = 1;     ///< About the middle of the screen.
    /// Set it to jump, not glide, to where this step leaves the camera. The next step clears it.
    bool cut = false;

    glm::vec2 center(const Screen& screen) const { return scroll + glm::vec2(screen.size) * 0.5F; }
    void center_on(glm::vec2 point, const Screen& screen) { scroll = point - glm::vec2(screen.size) * 0.5F; }
    /// What is on screen, in world pixels, without `offset`.
    Rect view(const Screen& screen) const { return Rect::centered(center(screen), glm::vec2(screen.size) / zoom); }
    /// The world point under a point of the screen, such as `Input::pointer()`.
    glm::vec2 to_world(glm::vec2 point, const Screen& screen) const { return view(screen).position + point / zoom; }

    void visit(IVisitor& v);
};

} // namespace septet
