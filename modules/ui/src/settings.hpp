#pragma once

#include <septet/ui/options.hpp>

namespace septet::ui {

/// Replaces a player's own bindings, puts them into effect and saves them. None brings back the game's.
void set_controls(Scene& scene, int player, Settings::Controls controls);

/// The page of the options menu that rebinds.
Routine controls_menu(Scene& scene);

} // namespace septet::ui
