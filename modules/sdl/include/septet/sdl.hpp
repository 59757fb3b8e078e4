#pragma once

// The real platform, on SDL2. `septet::run` puts these parts together; call them from the main thread.

#include <septet/engine.hpp>
#include <septet/sdl/audio.hpp>
#include <septet/sdl/folders.hpp>
#include <septet/sdl/window.hpp>
