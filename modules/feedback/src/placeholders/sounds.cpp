#include <septet/engine/math/random.hpp>

#include "placeholders/placeholders.hpp"

#include <cmath>

namespace septet::feedback {
namespace {

/// Notes of a square wave, one after another, each of which slides and dies away.
struct Blip {
    std::string_view name;
    std::array<float, 4> hertz; ///< Zero ends it early.
    float note_seconds;
    float slide = 1; ///< The pitch at a note's end, as a share of that at its start.
    float noise = 0; ///< From 0, a tone, to 1, a hiss.
};

constexpr auto blips = std::to_array<Blip>({
    {"sword", {1400}, 0.12F, 0.4F, 0.95F},
    {"hit", {320}, 0.09F, 0.4F, 0.5F},
    {"hurt", {240}, 0.22F, 0.35F, 0.2F},
    {"block", {1500, 1900}, 0.035F},
    {"defeat", {420}, 0.25F, 0.2F, 0.8F},
    {"death", {392, 330, 262, 196}, 0.2F, 0.94F},
    {"pickup", {988, 1319}, 0.06F},
    {"item", {523, 659, 784, 1047}, 0.09F},
    {"heal", {659, 880}, 0.08F, 1.1F},
    {"chest", {150}, 0.14F, 1.8F, 0.3F},
    {"door", {90}, 0.28F, 0.7F, 0.6F},
    {"locked", {147, 131}, 0.08F},
    {"switch", {700, 500}, 0.035F, 1, 0.2F},
    {"solved", {784, 740, 988, 1175}, 0.1F},
    {"push", {70}, 0.25F, 1, 0.85F},
    {"lift", {260}, 0.09F, 1.8F},
    {"throw", {520}, 0.12F, 0.5F, 0.5F},
    {"break", {900}, 0.18F, 0.3F, 1},
    {"fall", {900}, 0.55F, 0.2F},
    {"splash", {700}, 0.3F, 0.5F, 1},
    {"shoot", {800}, 0.1F, 0.4F, 0.2F},
    {"explosion", {140}, 0.5F, 0.25F, 1},
    {"hookshot", {1100, 1000, 1100, 1000}, 0.04F, 1, 0.6F},
    {"latch", {600, 900}, 0.04F, 1, 0.3F},
    {"select", {880}, 0.04F},
    {"checkpoint", {392, 523, 659, 784}, 0.12F},
    {"appear", {440, 660, 880}, 0.06F, 1.2F},
    {"notice", {600}, 0.06F, 1.5F},
    {"jump", {280}, 0.13F, 2.2F},
    {"air_jump", {420}, 0.13F, 2.2F, 0.15F},
    {"land", {110}, 0.06F, 0.6F, 0.8F},
    {"spring", {180, 270}, 0.1F, 2.6F},
    {"stomp", {360, 540}, 0.06F, 0.45F, 0.25F},
    {"coin", {1319, 1976, 1976}, 0.05F},
    {"gem", {1568}, 0.05F, 1.25F},
    {"level", {587, 740, 880, 1175}, 0.08F, 1.03F},
    {"win", {523, 784, 1047, 1568}, 0.18F},
});

Sound synthesize(const Blip& blip) {
    constexpr int rate = 22050;
    constexpr float loudness = 0.16F;
    const auto length = static_cast<int>(blip.note_seconds * rate);
    std::vector<float> samples;
    Random random;
    float phase = 0;
    float hiss = 0;
    for (const float hertz : blip.hertz) {
        for (int i = 0; i < length && hertz > 0; ++i) {
            const float progress = static_cast<float>(i) / static_cast<float>(length);
            const float before = phase;
            phase += hertz * glm::mix(1.0F, blip.slide, progress) / rate;
            if (std::floor(phase * 8) != std::floor(before * 8)) hiss = random.real(-1, 1);
            const float tone = phase - std::floor(phase) < 0.5F ? 1 : -1;
            const float envelope = glm::min(progress * 40, 1 - progress);
            samples.push_back(glm::mix(tone, hiss, blip.noise) * envelope * loudness);
        }
    }
    return Sound::from_samples(samples, rate);
}

} // namespace

std::optional<Sound> placeholder_sound(std::string_view name) {
    for (const Blip& blip : blips) {
        if (blip.name == name) return synthesize(blip);
    }
    return std::nullopt;
}

std::vector<std::string> placeholder_sound_names() {
    std::vector<std::string> names;
    names.reserve(blips.size());
    for (const Blip& blip : blips) names.emplace_back(blip.name);
    return names;
}

} // namespace septet::feedback
