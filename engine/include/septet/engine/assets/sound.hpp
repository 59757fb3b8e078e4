#pragma once

#include <span>
#include <string>

namespace septet {

class Assets;

/// A WAV or Ogg Vorbis file, kept as it is until `IAudio` plays it.
class Sound {
public:
    /// Checks the file's structure, so that a bad one is reported also where there is no audio device.
    static Sound load(Assets& assets, const std::string& path);
    /// A sound made in code, from mono samples between -1 and 1.
    static Sound from_samples(std::span<const float> samples, int samples_a_second = 44100);

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

} // namespace septet
