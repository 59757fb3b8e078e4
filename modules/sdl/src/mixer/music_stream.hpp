#pragma once

#include "mixer/resample.hpp"

#include <septet/engine/platform/audio.hpp>

#include <atomic>
#include <exception>
#include <vector>

namespace septet::sdl {

/// A piece of music, decoded a little ahead of where it is heard. One thread may decode while another mixes. Loops are
/// unrolled as they are decoded, so the mix sees no seam.
class MusicStream {
public:
    /// Decodes its first moments. Throws if it cannot.
    explicit MusicStream(const MusicRequest& request);

    int rate() const { return rate_; }
    /// Decodes up to so many more frames, if there is room for them. The music ends where it is damaged.
    void decode(std::int64_t most);
    /// Throws what `decode` has met. Not while another thread decodes.
    void throw_if_damaged() const;
    /// Adds its next block, with a gain that glides. If decoding has fallen behind, it waits.
    void add_to(std::span<StereoFrame> mix, FramePlace step, float gain, float last_gain);
    /// For the thread that mixes, or under its lock.
    bool ended() const { return exhausted_ && first_ + whole_frames(place_) >= decoded_; }

private:
    static constexpr std::int64_t ring_frames = 1 << 16;

    SoundDecoder decoder_;
    int rate_;
    bool loop_;
    std::int64_t loop_start_ = 0;
    std::int64_t loop_end_ = INT64_MAX;
    std::int64_t in_file_ = 0; ///< The next frame to decode.
    std::exception_ptr damage_;

    std::vector<StereoFrame> ring_;
    // These count frames from the first that was decoded.
    std::atomic<std::int64_t> decoded_ = 0;
    std::atomic<std::int64_t> first_ = 0; ///< The frame that is being heard; the one before it is still needed.
    std::atomic<bool> exhausted_ = false;
    FramePlace place_ = 0; ///< From `first_`.
};

} // namespace septet::sdl
