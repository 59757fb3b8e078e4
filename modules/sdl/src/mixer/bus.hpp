#pragma once

#include "mixer/resample.hpp"

#include <septet/engine/platform/audio.hpp>

#include <array>
#include <optional>

namespace septet::sdl {

/// A `Bus` at work: its filter and its ducking.
struct MixerBus {
    std::string name;
    float volume = 1;
    float low_pass = 0;
    std::optional<std::size_t> ducked_by{}; ///< The index of a bus.
    float ducked_volume = 1;
    float duck_seconds = 0;

    bool sounding = false; ///< Whether anything plays on it in this block.
    bool begun = false;
    float ducked = 0;                    ///< From 0 to 1.
    float gain = 1;                      ///< At the end of the last block.
    float wet = 0;                       ///< How much of the filter's output was heard then.
    float last_low_pass = 0;             ///< The filter fades out at this, when it is switched off.
    std::array<StereoFrame, 2> memory{}; ///< The filter's two integrators.

    /// Filters and scales a block in place.
    void process(std::span<StereoFrame> block, int rate, bool ducking);

private:
    void filter(std::span<StereoFrame> block, int rate, float last_wet);
};

} // namespace septet::sdl
