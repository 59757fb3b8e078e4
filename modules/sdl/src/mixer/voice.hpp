#pragma once

#include "mixer/resample.hpp"

#include <septet/engine/platform/audio.hpp>

#include <vector>

namespace septet::sdl {

struct DecodedSound {
    Sound source; ///< Kept, so that the address of its bytes stands for no other sound.
    int rate = 0;
    std::vector<StereoFrame> frames{};
};

/// Decodes sounds whole, and keeps those that were played last.
class SoundCache {
public:
    /// Throws if it cannot be decoded. A live reload makes another.
    std::shared_ptr<const DecodedSound> decoded(const Asset<Sound>& sound);

private:
    std::vector<std::shared_ptr<const DecodedSound>> sounds_; ///< The one played last comes last.
    std::size_t bytes_ = 0;
};

/// One playing of a sound.
struct Voice {
    SoundId id = SoundId::none;
    /// It stays when the voice ends, so that the audio thread frees nothing.
    std::shared_ptr<const DecodedSound> sound{};
    std::size_t bus = 0;
    float volume = 1;
    float pan = 0;
    float pitch = 1;
    bool loop = false;
    bool playing = false;
    bool paused = false;
    bool stopping = false; ///< It ends when it has faded out, in the next block.
    bool begun = false;
    FramePlace place = 0;
    StereoFrame gain{}; ///< At the end of the last block.

    /// Adds its next block, with its volume times `level`.
    void add_to(std::span<StereoFrame> mix, int mix_rate, float level);
};

} // namespace septet::sdl
