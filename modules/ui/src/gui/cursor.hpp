#pragma once

#include <septet/engine/platform/window.hpp>

namespace septet {
class Scene;
}

namespace septet::ui {

/// Gives the window the theme's cursor of that shape, or else the system's, unless it has it already.
void show_cursor(Scene& scene, CursorShape shape);

} // namespace septet::ui
