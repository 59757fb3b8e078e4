#include "mixer/voice.hpp"

#include <utility>

namespace septet::sdl {
namespace {

std::size_t bytes_of(const DecodedSound& sound) {
    return sound.source.bytes().size() + sound.frames.size() * sizeof(StereoFrame);
}

DecodedSound decode_whole(const Asset<Sound>& sound) {
    SoundDecoder decoder(*sound, sound.path());
    DecodedSound whole{*sound, decoder.frames_a_second()};
    constexpr std::size_t piece = 4096;
    // The length is only the file's claim.
    whole.frames.reserve(static_cast<std::size_t>(std::min(sound->seconds() * whole.rate + 1, 0x1p24)) + piece);
    for (std::size_t got = piece; got == piece;) {
        const std::size_t had = whole.frames.size();
        whole.frames.resize(had + piece);
        got = decoder.read(std::span(whole.frames).subspan(had));
        whole.frames.resize(had + got);
    }
    return whole;
}

} // namespace

std::shared_ptr<const DecodedSound> SoundCache::decoded(const Asset<Sound>& sound) {
    const auto is_same = [bytes = &sound->bytes()](const auto& kept) { return &kept->source.bytes() == bytes; };
    if (const auto found = std::ranges::find_if(sounds_, is_same); found != sounds_.end()) {
        std::rotate(found, found + 1, sounds_.end());
        return sounds_.back();
    }
    constexpr std::size_t most_bytes = std::size_t{64} << 20U;
    sounds_.push_back(std::make_shared<DecodedSound>(decode_whole(sound)));
    for (bytes_ += bytes_of(*sounds_.back()); bytes_ > most_bytes && sounds_.size() > 1;) {
        bytes_ -= bytes_of(*sounds_.front());
        sounds_.erase(sounds_.begin());
    }
    return sounds_.back();
}

void Voice::add_to(std::span<StereoFrame> mix, int mix_rate, float level) {
    const bool silenced = paused || stopping;
    const float loudness = silenced ? 0 : unit_level(volume * level);
    const StereoFrame wanted{loudness * unit_level(1 - pan), loudness * unit_level(1 + pan)};
    const StereoFrame from = std::exchange(begun, true) ? gain : wanted;
    gain = wanted;
    if (stopping) playing = false;
    if (silenced && from.left == 0 && from.right == 0) return;

    const StereoFrame* frames = sound->frames.data();
    const std::int64_t length = std::ssize(sound->frames);
    const FramePlace step = frame_step(pitch, sound->rate, mix_rate);
    if (!loop) mix = mix.first(frames_before(length, place, step, mix.size()));
    if (whole_frames(place) > 0 && whole_frames(place + step * mix.size()) + 2 < length) {
        place = add_resampled(mix, place, step, from, wanted, [frames](std::int64_t i) { return frames[i]; });
    } else {
        place = add_resampled(mix, place, step, from, wanted, [&](std::int64_t i) {
            if (i >= 0 && i < length) return frames[i];
            return loop ? frames[(i + length) % length] : StereoFrame{};
        });
    }
    if (loop) place %= frame_place(length);
    if (whole_frames(place) >= length) playing = false;
}

} // namespace septet::sdl
