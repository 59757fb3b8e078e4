#pragma once

#include <septet/engine/scene/scene.hpp>

// The setups of the game's two scenes.
namespace hopper {

void show_title(septet::Scene& scene);
/// The course, with its pause menu and its win screen.
void play(septet::Scene& scene, int players);

} // namespace hopper
