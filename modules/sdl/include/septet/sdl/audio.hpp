#pragma once

#include <septet/engine/platform/audio.hpp>

#include <memory>

namespace septet::sdl {

/// How many sounds can be heard at once, beside the music. One more ends the oldest that does not loop.
inline constexpr int max_sounds = 128;

/// The default audio device. Throws if there is none, or it is open already.
std::unique_ptr<IAudio> open_audio();

} // namespace septet::sdl
