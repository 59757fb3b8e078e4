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
    /// As the file states it; an MP3 may only estimate it.
    std::int64_t length() const;

    /// Gives how many frames it filled, which is fewer than all only at the end or where the file is damaged.
    std::size_t read(std::span<StereoFrame> frames);
    /// False if there is no such frame.
    bool seek(std::int64_t frame);
    /// Throws unless the file holds as much as it states. It decodes all of a short sound and the end of a long one,
    /// and leaves the place of reading anywhere.
    void check();

private:
    struct File;
    std::unique_ptr<File> file_;
};

} // namespace septet
