#pragma once

#include <septet/engine/platform/audio.hpp>

#include <memory>

namespace septet::sdl {

/// How many sounds can play at once, not counting the music. Playing another stops the oldest sound that does not loop.
inline constexpr int max_sounds = 128;

/// Opens the default audio device. Throws if there is no device, or if it is already open.
std::unique_ptr<IAudio> open_audio();

} // namespace septet::sdl
