#pragma once

#include <septet/engine/scripting/commands.hpp>

namespace septet::ui {

/// `ui-show`, and one for each call of `Gui`; and menus.
void add_gui_commands(Commands& commands);
/// `draw-rect` and the like.
void add_drawing_commands(Commands& commands);

} // namespace septet::ui
