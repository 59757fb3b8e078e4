#pragma once

#include <septet/engine/assets/sound_decoder.hpp>

#include <algorithm>
#include <cmath>

namespace septet::sdl {

/// A place in a sound, or a distance, in frames with 32 bits of fraction. It never drifts, as a float would.
using FramePlace = std::uint64_t;

inline FramePlace frame_place(std::int64_t frame) {
    return static_cast<FramePlace>(frame) << 32U;
}

inline std::int64_t whole_frames(FramePlace place) {
    return static_cast<std::int64_t>(place >> 32U);
}

/// From 0 to 1; NaN is 0.
inline float unit_level(float level) {
    return level > 0 ? std::min(level, 1.0F) : 0;
}

/// How far a sound moves on for each frame of the mix.
inline FramePlace frame_step(float pitch, int sound_rate, int mix_rate) {
    const double frames = static_cast<double>(std::clamp(pitch, 1 / 16.0F, 16.0F)) * sound_rate / mix_rate;
    return static_cast<FramePlace>(std::ceil(std::min(frames, 64.0) * 0x1p32));
}

/// How many of `wanted` frames of the mix lie before the sound's frame `end`.
inline std::size_t frames_before(std::int64_t end, FramePlace place, FramePlace step, std::size_t wanted) {
    if (end <= whole_frames(place)) return 0;
    return static_cast<std::size_t>(std::min<FramePlace>((frame_place(end) - place + step - 1) / step, wanted));
}

/// Adds a sound to the mix by Catmull-Rom interpolation, and gives the place after it. The gain glides from `gain` to
/// `last_gain`, since a jump would click. `frame_at(i)` is asked for one frame before each place and two after.
template <class FrameAt>
FramePlace add_resampled(std::span<StereoFrame> mix, FramePlace place, FramePlace step, StereoFrame gain,
                         StereoFrame last_gain, FrameAt frame_at) {
    const auto count = static_cast<float>(std::max<std::size_t>(mix.size(), 1));
    const StereoFrame glide{(last_gain.left - gain.left) / count, (last_gain.right - gain.right) / count};
    for (StereoFrame& out : mix) {
        const std::int64_t i = whole_frames(place);
        const float t = static_cast<float>(static_cast<std::uint32_t>(place)) * 0x1p-32F;
        const float bend = 0.5F * t * (t - 1);
        const float before = bend * (1 - t);
        const float after = bend * t;
        const float here = 1 - t + after - 2 * before;
        const float next = t + before - 2 * after;
        const StereoFrame a = frame_at(i - 1);
        const StereoFrame b = frame_at(i);
        const StereoFrame c = frame_at(i + 1);
        const StereoFrame d = frame_at(i + 2);
        gain = {gain.left + glide.left, gain.right + glide.right};
        out.left += (before * a.left + here * b.left + next * c.left + after * d.left) * gain.left;
        out.right += (before * a.right + here * b.right + next * c.right + after * d.right) * gain.right;
        place += step;
    }
    return place;
}

} // namespace septet::sdl
