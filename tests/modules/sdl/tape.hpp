#pragma once

#include "mixer/mixer.hpp"

#include <support/test.hpp>

#include <sndfile.h>

#include <algorithm>
#include <numbers>

namespace septet::test {

/// One sample of each channel, in hundredths of full scale.
using Level = glm::ivec2;
using Samples = std::vector<float>;

constexpr double tau = 2 * std::numbers::pi;

inline Samples sine_wave(double hertz, std::size_t count, int rate = 44100) {
    Samples samples(count);
    for (std::size_t i = 0; i < count; ++i)
        samples[i] = static_cast<float>(std::sin(tau * hertz * static_cast<double>(i) / rate) / 2);
    return samples;
}

inline int waves_in(const Samples& samples) {
    int waves = 0;
    bool high = false;
    for (const float sample : samples) {
        if (!high && sample > 0.25F) waves += 1;
        if (std::abs(sample) > 0.25F) high = sample > 0;
    }
    return waves;
}

/// A file of any of libsndfile's formats, with the same samples in each channel.
inline std::string encoded(const Samples& samples, int format, int rate = 44100, int channels = 1) {
    const TempFolder folder;
    SF_INFO info{0, rate, channels, format, 0, 0};
    SNDFILE* file = sf_open(std::string(folder / "sound").c_str(), SFM_WRITE, &info);
    REQUIRE(file != nullptr);
    Samples frames;
    for (const float sample : samples) frames.insert(frames.end(), static_cast<std::size_t>(channels), sample);
    sf_write_float(file, frames.data(), std::ssize(frames));
    sf_close(file);
    return folder.read("sound");
}

constexpr int ogg_format = int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS;
constexpr int mp3_format = int{SF_FORMAT_MPEG} | SF_FORMAT_MPEG_LAYER_III;
constexpr int flac_format = int{SF_FORMAT_FLAC} | SF_FORMAT_PCM_16;

constexpr int wav_format(int samples) {
    return SF_FORMAT_WAV | samples;
}

/// The mixer with no device, so that a test decides how far it has come.
struct Tape {
    std::shared_ptr<sdl::Mixer> audio = std::make_shared<sdl::Mixer>();
    std::shared_ptr<IFilesystem> files = std::make_shared<MemoryFilesystem>();
    Assets assets{files};
    int made = 0;

    Asset<Sound> sound(const Samples& samples, int rate = 44100) {
        return assets.make<Sound>(std::to_string(++made), [&] { return Sound::from_samples(samples, rate); });
    }
    Asset<Sound> flat(float level, std::size_t count = 1000) { return sound(Samples(count, level)); }
    Asset<Sound> file(const std::string& bytes) {
        const std::string name = "file" + std::to_string(++made);
        files->write(name, bytes);
        return assets.load<Sound>(name);
    }

    /// The next so many frames, left and right by turns.
    std::vector<std::int16_t> mixed(std::size_t frames) const {
        std::vector<std::int16_t> samples(2 * frames);
        for (std::size_t at = 0; at < samples.size(); at += 2000) {
            audio->update();
            audio->decode_music();
            audio->mix(std::span(samples).subspan(at, std::min<std::size_t>(2000, samples.size() - at)));
        }
        return samples;
    }
    Samples left(std::size_t frames) const {
        const auto both = mixed(frames);
        Samples samples(frames);
        for (std::size_t i = 0; i < frames; ++i) samples[i] = static_cast<float>(both[2 * i]) / 32768;
        return samples;
    }
    std::ptrdiff_t count_at(float level, std::size_t frames) const {
        return std::ranges::count_if(left(frames), [&](float sample) { return std::abs(sample - level) < 0.005F; });
    }
    /// After so many frames; by default, when the last change has taken effect.
    Level now(std::size_t frames = 300) const {
        const auto both = mixed(frames);
        return {std::lround(both[both.size() - 2] / 327.68), std::lround(both.back() / 327.68)};
    }
    void play_once(const Asset<Sound>& sound, bool as_music) const {
        if (as_music) {
            audio->play_music({.sound = sound, .loop = false});
        } else {
            audio->play({sound});
        }
    }
};

} // namespace septet::test
