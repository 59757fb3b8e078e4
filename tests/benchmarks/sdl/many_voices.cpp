// A second of 64 voices, each at its own pitch and moving from ear to ear, against that second.

#include <ratios.hpp>

#include <mixer/mixer.hpp>
#include <septet/engine.hpp>

#include <cmath>

namespace septet::bench {
namespace {

void voices_mixed(benchmark::State& state) {
    constexpr int voices = 64;
    constexpr int steps = 60;
    Assets assets(std::make_shared<MemoryFilesystem>());
    sdl::Mixer mixer;
    for (int voice = 0; voice < voices; ++voice) {
        const auto sound = assets.make<Sound>(std::to_string(voice), [] {
            std::vector<float> samples(48000);
            for (std::size_t i = 0; i < samples.size(); ++i)
                samples[i] = 0.01F + 0.002F * std::sin(static_cast<float>(i) / 9);
            return Sound::from_samples(samples, 48000);
        });
        mixer.play({.sound = sound, .loop = true});
    }
    std::vector<std::int16_t> samples(2 * sdl::Mixer::usual_rate / steps);
    while (state.KeepRunning()) {
        for (int step = 0; step < steps; ++step) {
            for (int voice = 0; voice < voices; ++voice) {
                const SoundId id{static_cast<std::uint64_t>(voice) + 1};
                const float place = static_cast<float>((voice + step) % voices) / voices;
                mixer.adjust(id, 0.5F, place);
                mixer.set_pitch(id, 0.5F + 1.5F * place);
            }
            mixer.mix(samples);
        }
    }
    // None is turned down in the right ear.
    if (std::abs(samples.back() / 32768.0 - voices * 0.005) > 0.03) state.SkipWithError("not every voice was heard");
}

void voices_playing_time(benchmark::State& state) {
    while (state.KeepRunning()) state.SetIterationTime(1);
}

BENCHMARK(voices_mixed);
BENCHMARK(voices_playing_time)->UseManualTime()->Iterations(1);

const Ratio many_voices_ratio("voices_mixed", "voices_playing_time", 0.05);

} // namespace
} // namespace septet::bench
