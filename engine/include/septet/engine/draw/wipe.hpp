#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

/// How a colour comes to cover the screen. The four directions are the way that its edge goes.
enum class Wipe : std::uint8_t { fade, left, right, up, down, circle, blinds, squares };

/// Calls `fill` for each rectangle of a wipe that has come `cover` of the way, from 0 to 1, on a screen of that size.
void draw_wipe(Wipe wipe, float cover, Color color, glm::ivec2 size, FunctionRef<void(const Rect&, Color)> fill);

} // namespace septet
