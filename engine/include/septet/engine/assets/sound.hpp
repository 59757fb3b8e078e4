#pragma once

#include <septet/engine/platform/arena.hpp>

#include <span>
#include <string>

namespace septet {

class Assets;

/// A WAV, Ogg Vorbis, MP3 or FLAC file, kept as it is until `IAudio` plays it. Copies share the bytes.
class Sound {
public:
    /// Decodes the file's start and end, so that a bad one is reported also where there is no audio device.
    static Sound load(Assets& assets, const std::string& path);
    /// A sound made in code, from mono samples between -1 and 1.
    static Sound from_samples(std::span<const float> samples, int samples_a_second = 44100);

    const std::string& bytes() const;
    double seconds() const { return seconds_; }

private:
    void set_bytes(const std::string& bytes);

    detail::OutsidePtr<const std::string> bytes_;
    double seconds_ = 0;
};

} // namespace septet
