#pragma once

#include <septet/engine/math/geometry.hpp>

namespace septet::editor {

/// Where the inspector's parts are, in Dear ImGui's pixels.
struct Panes {
    Rect tree{};
    Rect game{};
    Rect tabs{};
    Rect details{};
    glm::vec2 status{};
};

/// Shares out the display. The gaps between the panes can be dragged.
class Layout {
public:
    /// Call inside the window that fills the display.
    Panes arrange();

private:
    // What the user has added to each default size.
    float tree_extra_ = 0;
    float details_extra_ = 0;
    float tabs_extra_ = 0;
};

} // namespace septet::editor
