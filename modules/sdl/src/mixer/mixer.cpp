#include "mixer/mixer.hpp"

#include <septet/engine/math/vectors.hpp>

#include <numbers>
#include <utility>

namespace septet::sdl {

SoundId Mixer::play(const SoundRequest& request) {
    request.check();
    const SoundId id{++played_};
    if (!request.sound) return id;
    // Before the lock, so that the sound which it is swapped for is freed after that.
    Voice started{.id = id,
                  .sound = cache_.decoded(request.sound),
                  .volume = request.volume,
                  .pan = request.pan,
                  .pitch = request.pitch,
                  .loop = request.loop,
                  .playing = true};
    if (started.sound->frames.empty()) return id;
    const std::scoped_lock lock(mixing_);
    started.bus = bus_named(request.bus.empty() ? "sounds" : std::string_view(request.bus));
    if (Voice* voice = free_voice()) std::swap(*voice, started);
    return id;
}

void Mixer::adjust(SoundId id, float volume, float pan) {
    const std::scoped_lock lock(mixing_);
    if (Voice* voice = find_voice(id)) {
        voice->volume = volume;
        voice->pan = pan;
    }
}

void Mixer::set_pitch(SoundId id, float pitch) {
    check_pitch(pitch);
    const std::scoped_lock lock(mixing_);
    if (Voice* voice = find_voice(id)) voice->pitch = pitch;
}

void Mixer::set_paused(SoundId id, bool paused) {
    const std::scoped_lock lock(mixing_);
    if (Voice* voice = find_voice(id)) voice->paused = paused;
}

void Mixer::stop(SoundId id) {
    const std::scoped_lock lock(mixing_);
    if (Voice* voice = find_voice(id)) voice->stopping = true;
}

void Mixer::play_music(const MusicRequest& request) {
    request.check();
    {
        const std::scoped_lock lock(mixing_);
        if (Piece* piece = current_piece(); piece != nullptr && piece->request.sound == request.sound) {
            piece->request.volume = request.volume;
            piece->request.pitch = request.pitch;
            return;
        }
    }
    change_music(request.sound ? std::make_unique<Piece>(request) : nullptr, request.fade_seconds);
}

void Mixer::set_volumes(const Volumes& volumes) {
    const std::scoped_lock lock(mixing_);
    volumes_ = volumes;
}

void Mixer::set_bus(std::string_view name, const Bus& bus) {
    bus.check(name);
    const std::scoped_lock lock(mixing_);
    const auto ducked_by = bus.ducked_by.empty() ? std::nullopt : std::optional(bus_named(bus.ducked_by));
    const std::size_t index = bus_named(name);
    MixerBus& changed = buses_[index];
    changed.volume = bus.volume;
    changed.low_pass = bus.low_pass;
    changed.ducked_by = ducked_by;
    changed.ducked_volume = bus.ducked_volume;
    changed.duck_seconds = bus.duck_seconds;
}

void Mixer::update() {
    drop_finished_music();
    std::unique_lock lock(mixing_);
    Piece* piece = current_piece();
    if (piece == nullptr || &piece->version.bytes() == &piece->request.sound->bytes()) return;
    piece->version = *piece->request.sound;
    MusicRequest again = piece->request;
    lock.unlock();
    again.fade_seconds = 0;
    again.start_seconds = 0;
    change_music(std::make_unique<Piece>(again), 0);
}

void Mixer::set_rate(int rate) {
    const std::scoped_lock lock(mixing_);
    rate_ = rate;
}

void Mixer::mix(std::span<std::int16_t> samples) {
    const auto quantize = [](float sample) {
        return static_cast<std::int16_t>(std::clamp(sample * 32768, -32768.0F, 32767.0F));
    };
    std::array<StereoFrame, block_frames> frames;
    while (samples.size() >= 2) {
        const auto block = std::span(frames).first(std::min(block_frames, samples.size() / 2));
        {
            const std::scoped_lock lock(mixing_);
            mix_block(block);
        }
        for (std::size_t i = 0; i < block.size(); ++i) {
            samples[2 * i] = quantize(block[i].left);
            samples[2 * i + 1] = quantize(block[i].right);
        }
        samples = samples.subspan(2 * block.size());
    }
}

void Mixer::decode_music() {
    const std::scoped_lock lock(decoding_);
    for (const auto& piece : pieces_) piece->stream.decode(std::max(piece->stream.rate() / 3, 4096));
}

Voice* Mixer::find_voice(SoundId id) {
    const auto found = std::ranges::find(voices_, id, &Voice::id);
    return found != voices_.end() && found->playing ? &*found : nullptr;
}

/// A silent one, or else one that is ending, or else that of the oldest sound that does not loop.
Voice* Mixer::free_voice() {
    const auto claim = [](const Voice& voice) { return std::pair(!voice.stopping, voice.id); };
    Voice* weakest = nullptr;
    for (Voice& voice : voices_) {
        if (!voice.playing) return &voice;
        if ((voice.stopping || !voice.loop) && (weakest == nullptr || claim(voice) < claim(*weakest))) weakest = &voice;
    }
    return weakest;
}

std::size_t Mixer::bus_named(std::string_view name) {
    const auto found = std::ranges::find(buses_, name, &MixerBus::name);
    if (found != buses_.end()) return static_cast<std::size_t>(found - buses_.begin());
    buses_.push_back({std::string(name)});
    return buses_.size() - 1;
}

Mixer::Piece* Mixer::current_piece() const {
    return pieces_.empty() || pieces_.back()->leaving || pieces_.back()->over() ? nullptr : pieces_.back().get();
}

void Mixer::add_piece(Piece& piece, std::span<StereoFrame> block) const {
    const float seconds = static_cast<float>(block.size()) / static_cast<float>(rate_);
    const float level = unit_level(piece.request.volume * volumes_.master * volumes_.music);
    // Two such curves that cross keep the power even, where straight lines would dip in the middle.
    const auto gain_now = [&] { return level * std::sin(piece.faded_in * std::numbers::pi_v<float> / 2); };
    const float from = piece.gain.value_or(piece.leaving ? 0 : gain_now());
    piece.faded_in = approach(piece.faded_in, piece.leaving ? 0.0F : 1.0F,
                              piece.fade_seconds > seconds ? seconds / piece.fade_seconds : 1);
    piece.gain = gain_now();
    piece.stream.add_to(block, frame_step(piece.request.pitch, piece.stream.rate(), rate_), from, *piece.gain);
}

void Mixer::mix_block(std::span<StereoFrame> block) {
    for (MixerBus& bus : buses_) bus.sounding = false;
    buses_[music_bus].sounding = current_piece() != nullptr;
    for (const Voice& voice : voices_) {
        if (voice.playing && !voice.paused && voice.volume > 0) buses_[voice.bus].sounding = true;
    }

    const auto add_bus = [&](std::size_t index, std::span<StereoFrame> into) {
        const float level = volumes_.master * (index == music_bus ? volumes_.music : volumes_.sounds);
        for (Voice& voice : voices_) {
            if (voice.playing && voice.bus == index) voice.add_to(into, rate_, level);
        }
        for (const auto& piece : pieces_) {
            if (index == music_bus && !piece->over()) add_piece(*piece, into);
        }
        MixerBus& bus = buses_[index];
        bus.process(into, rate_, bus.ducked_by && buses_[*bus.ducked_by].sounding);
    };
    std::ranges::fill(block, StereoFrame{});
    for (std::size_t index = master_bus + 1; index < buses_.size(); ++index) {
        std::array<StereoFrame, block_frames> own{};
        add_bus(index, std::span(own).first(block.size()));
        for (std::size_t i = 0; i < block.size(); ++i)
            block[i] = {block[i].left + own[i].left, block[i].right + own[i].right};
    }
    add_bus(master_bus, block);
}

void Mixer::change_music(std::unique_ptr<Piece> piece, float fade_seconds) {
    drop_finished_music();
    constexpr std::size_t most_pieces = 4;
    std::unique_ptr<Piece> dropped; // freed after the locks
    const std::scoped_lock decoding(decoding_);
    const std::scoped_lock lock(mixing_);
    for (const auto& old : pieces_) {
        old->fade_seconds = old->leaving ? std::min(old->fade_seconds, fade_seconds) : fade_seconds;
        old->leaving = true;
    }
    if (!piece) return;
    if (pieces_.size() == most_pieces) {
        dropped = std::move(pieces_.front());
        pieces_.erase(pieces_.begin());
    }
    pieces_.push_back(std::move(piece));
}

void Mixer::drop_finished_music() {
    // It can wait for the next frame, so the game never waits for the decoder here.
    const std::unique_lock decoding(decoding_, std::try_to_lock);
    if (!decoding) return;
    std::unique_ptr<Piece> dropped; // freed after the lock
    const std::scoped_lock lock(mixing_);
    const auto found = std::ranges::find_if(pieces_, &Piece::over);
    if (found == pieces_.end()) return;
    dropped = std::move(*found);
    pieces_.erase(found);
    dropped->stream.throw_if_damaged();
}

} // namespace septet::sdl
