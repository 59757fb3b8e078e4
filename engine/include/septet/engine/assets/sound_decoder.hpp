#pragma once

#include <septet/engine/assets/sound.hpp>

#include <cstdint>
#include <string_view>

namespace septet {

/// One sample for each ear. Full scale is from -1 to 1.
struct StereoFrame {
    float left = 0;
    float right = 0;
};

/// Reads a `Sound` as stereo at its own rate. It keeps the sound's bytes alive, and any one thread may use it.
class SoundDecoder {
public:
    /// Throws, with `name` in the message, if the sound cannot be decoded.
    SoundDecoder(const Sound& sound, std::string_view name);
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    ~SoundDecoder();

    int frames_a_second() const;

    /// Fills `frames` and gives how many it filled, which is fewer than all only at the end of the sound. Throws on
    /// reaching damage in the file.
    std::size_t read(std::span<StereoFrame> frames);
    /// False if there is no such frame. Throws as `read` does.
    bool seek(std::int64_t frame);
    /// The number of frames; an estimate for an MP3 that does not state its length. Throws if the file is cut short or
    /// damaged. Call it first: it decodes all of a short sound and the end of a long sound, and does not seek back.
    std::int64_t checked_length();

private:
    struct File;
    std::unique_ptr<File> file_;
};

} // namespace septet
