#pragma once

#include <septet/engine/math/geometry.hpp>

#include <cstdint>

namespace septet::ui {

/// One of the nine points of a box: a corner, the middle of a side, or the centre.
enum class Anchor : std::uint8_t { top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };

/// The anchor as a fraction of the box's size: from (0, 0) for `top_left` to (1, 1) for `bottom_right`.
inline glm::vec2 pivot_of(Anchor anchor) {
    const int row = static_cast<int>(anchor) / 3;
    return glm::vec2(static_cast<int>(anchor) % 3, row) * 0.5F;
}

/// Places a box of that size at an anchor inside `area`, on whole pixels. `margin` is its distance from the edges that
/// the anchor touches.
inline Rect place(glm::vec2 size, Anchor anchor, const Rect& area, glm::vec2 margin = {}) {
    const Rect inside = area.grown(-margin);
    return {glm::floor(inside.position + (inside.size - size) * pivot_of(anchor)), size};
}

} // namespace septet::ui
