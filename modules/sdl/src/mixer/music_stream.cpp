#include "mixer/music_stream.hpp"

#include <septet/engine/base/error.hpp>

namespace septet::sdl {

MusicStream::MusicStream(const MusicRequest& request)
    : decoder_(*request.sound, request.sound.path()),
      rate_(decoder_.frames_a_second()),
      loop_(request.loop),
      ring_(ring_frames) {
    const auto frame_at = [this](double seconds) -> std::int64_t {
        return seconds > 0 ? std::llround(std::min(seconds * rate_, 0x1p60)) : 0;
    };
    const std::int64_t length = frame_at(request.sound->seconds());
    in_file_ = frame_at(request.start_seconds);
    if (loop_) {
        if (request.loop_end_seconds > 0) loop_end_ = std::max<std::int64_t>(frame_at(request.loop_end_seconds), 1);
        const std::int64_t end = std::min(loop_end_, length);
        loop_start_ = frame_at(request.loop_start_seconds);
        if (loop_start_ >= end) loop_start_ = 0; // as when a live reload has shortened the file
        if (in_file_ >= end && end > 0) in_file_ = loop_start_ + (in_file_ - loop_start_) % (end - loop_start_);
    }
    exhausted_ = in_file_ >= length || (in_file_ > 0 && !decoder_.seek(in_file_));
    decode(ring_frames / 4);
}

void MusicStream::decode(std::int64_t most) try {
    const std::int64_t goal = std::min(decoded_ + most, first_ + ring_frames - 1);
    while (!exhausted_ && decoded_ < goal) {
        const std::int64_t at = decoded_ % ring_frames;
        const std::int64_t wanted = std::min({goal - decoded_, ring_frames - at, loop_end_ - in_file_});
        const auto room = std::span(ring_).subspan(static_cast<std::size_t>(at), static_cast<std::size_t>(wanted));
        const auto got = static_cast<std::int64_t>(decoder_.read(room));
        in_file_ += got;
        decoded_ += got;
        if (got > 0) continue;
        exhausted_ = !loop_ || in_file_ == loop_start_ || !decoder_.seek(loop_start_);
        in_file_ = loop_start_;
    }
} catch (const Error&) {
    damage_ = std::current_exception();
    exhausted_ = true;
}

void MusicStream::throw_if_damaged() const {
    if (damage_) std::rethrow_exception(damage_);
}

void MusicStream::add_to(std::span<StereoFrame> mix, FramePlace step, float gain, float last_gain) {
    const bool complete = exhausted_; // read first, so that `decoded_` is then final
    const std::int64_t first = first_;
    const std::int64_t ready = decoded_ - first;
    mix = mix.first(frames_before(complete ? ready : ready - 2, place_, step, mix.size()));
    const StereoFrame* ring = ring_.data();
    place_ = add_resampled(mix, place_, step, {gain, gain}, {last_gain, last_gain}, [&](std::int64_t i) {
        return first + i >= 0 && i < ready ? ring[(first + i) % ring_frames] : StereoFrame{};
    });
    const std::int64_t passed = std::min(whole_frames(place_), ready);
    place_ -= frame_place(passed);
    first_ = first + passed;
}

} // namespace septet::sdl
