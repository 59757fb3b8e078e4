#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/math/geometry.hpp>

namespace septet {

/// A screen transition: how a colour comes to cover the screen. The four directions say which way its edge moves.
enum class Wipe : std::uint8_t { fade, left, right, up, down, circle, blinds, squares };

/// Calls `fill` for each rectangle of a wipe on a screen of that size. `cover` is the wipe's progress, from 0 to 1.
void draw_wipe(Wipe wipe, float cover, Color color, glm::ivec2 size, FunctionRef<void(const Rect&, Color)> fill);

} // namespace septet
