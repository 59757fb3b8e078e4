#pragma once

#include <septet/engine.hpp>

namespace duel {

/// The first state. It gives way to the battlefield, or ends the game.
void title_screen(septet::Scene& scene);
/// The battle, and its victory or defeat. Victory sets the flag `won`.
void battlefield(septet::Scene& scene);

} // namespace duel
