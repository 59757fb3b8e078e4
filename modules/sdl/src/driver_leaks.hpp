#pragma once

#include <SDL.h>

// Keeps the system's libraries out of LeakSanitizer's reports, and hides no leak of the engine's or the game's.
// Without that sanitizer, nothing here has any effect of its own.
namespace septet::sdl {

/// `SDL_InitSubSystem`, whose allocations are overlooked: D-Bus loses a block for good as it starts.
bool start_subsystem(Uint32 part);

/// Keeps the graphics driver in memory until the program ends. Once it is unloaded, what its globals point to looks
/// leaked, and from a module that no suppression can name.
void keep_drivers_loaded();

} // namespace septet::sdl
