#pragma once

#include <septet/engine.hpp>

namespace cavern {

/// The title screen, and the game behind it.
septet::StateSetup game();

/// The item `gun`, which the `player` aims with the mouse or the right stick once it is found.
void add_gun(septet::Scene& scene);
/// The prefab `warden`: the boss. It sleeps until the flag `awake` is set, and its death sets `warden`.
void add_warden(septet::Scene& scene);
/// The prefab `torch`, the light of other things, the screen's effects and the minimap. It comes after the other two.
void add_lights(septet::Scene& scene);

} // namespace cavern
