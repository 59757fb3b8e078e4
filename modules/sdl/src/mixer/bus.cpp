#include "mixer/bus.hpp"

#include <septet/engine/math/vectors.hpp>

#include <numbers>
#include <utility>

namespace septet::sdl {

void MixerBus::process(std::span<StereoFrame> block, int rate, bool ducking) {
    const auto count = static_cast<float>(block.size());
    const float seconds = count / static_cast<float>(rate);
    ducked = approach(ducked, ducking ? 1.0F : 0.0F, seconds / std::max(duck_seconds, seconds));
    const float last_gain = unit_level(volume) * std::lerp(1.0F, unit_level(ducked_volume), ducked);
    const float last_wet = low_pass > 0 ? 1 : 0;
    if (!std::exchange(begun, true)) {
        gain = last_gain;
        wet = last_wet;
    }

    if (low_pass > 0) last_low_pass = low_pass;
    if (wet > 0 || last_wet > 0) filter(block, rate, last_wet);
    if (last_wet == 0) memory = {};
    wet = last_wet;

    if (gain == 1 && last_gain == 1) return;
    const float glide = (last_gain - gain) / count;
    for (StereoFrame& frame : block) {
        gain += glide;
        frame = {frame.left * gain, frame.right * gain};
    }
    gain = last_gain;
}

// A state-variable filter of 12 dB an octave, which stays stable while its frequency is swept.
void MixerBus::filter(std::span<StereoFrame> block, int rate, float last_wet) {
    const float g = std::tan(std::numbers::pi_v<float> * std::min(last_low_pass / static_cast<float>(rate), 0.49F));
    const float scale = 1 / (1 + g * (g + std::numbers::sqrt2_v<float>));
    const float glide = (last_wet - wet) / static_cast<float>(block.size());
    for (const auto ear : {&StereoFrame::left, &StereoFrame::right}) {
        float& band_memory = memory[0].*ear;
        float& low_memory = memory[1].*ear;
        float share = wet;
        for (StereoFrame& frame : block) {
            constexpr float bias = 1e-12F; // keeps silence from decaying into slow denormal numbers
            const float band = scale * (band_memory + g * (frame.*ear + bias - low_memory));
            const float low = low_memory + g * band;
            band_memory = 2 * band - band_memory;
            low_memory = 2 * low - low_memory;
            share += glide;
            frame.*ear += (low - frame.*ear) * share;
        }
        if (std::abs(band_memory) < 1e-20F) band_memory = 0;
    }
}

} // namespace septet::sdl
