#include <septet/sdl/audio.hpp>

#include "music.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace septet::sdl {
namespace {

/// ALSA prints a dozen lines of its own when there is no sound card. This silences it while the device is opened.
class QuietAlsa {
public:
    QuietAlsa() : library_(SDL_LoadObject("libasound.so.2")) { set_handler(ignore); }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;
    ~QuietAlsa() { set_handler(nullptr); }

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

    // NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA fixes the signature.
    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

    void set_handler(Handler handler) const {
        void* setter = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr;
        if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(handler);
    }

    Owned<void, SDL_UnloadObject> library_;
};

class AudioDevice {
public:
    AudioDevice() {
        if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) throw Error("the audio device is open already");
        const QuietAlsa quiet;
        system_.emplace(SDL_INIT_AUDIO);
        constexpr int buffer_samples = 512; // 12 ms
        if (!system_->running() || Mix_OpenAudioDevice(44100, AUDIO_S16SYS, 2, buffer_samples, nullptr,
                                                       SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) < 0) {
            const std::string cause = SDL_GetError();
            system_.reset(); // While ALSA is still quiet: SDL has a thread that goes on asking it for devices.
            throw Error(fmt::format("no audio device ({})", cause));
        }
        Mix_AllocateChannels(max_sounds);
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() {
        Mix_CloseAudio();
        Mix_Quit();
    }

private:
    std::optional<Subsystem> system_;
};

class MixerAudio final : public IAudio {
public:
    SoundId play(const SoundRequest& request) override {
        const SoundId id{++played_};
        if (!request.sound) return id;
        const auto samples = decoded(request.sound);
        const auto channel = free_channel();
        if (!channel) return id;
        Mix_HaltChannel(*channel); // This also takes the channel's pan away, so it comes before the new one.
        voice(*channel) = {id, samples, request.volume, request.pan, request.loop};
        apply_levels(*channel);
        Mix_PlayChannel(*channel, samples.get(), request.loop ? -1 : 0);
        return id;
    }

    void adjust(SoundId id, float volume, float pan) override {
        const auto channel = channel_of(id);
        if (!channel) return;
        voice(*channel).volume = volume;
        voice(*channel).pan = pan;
        apply_levels(*channel);
    }

    void stop(SoundId id) override {
        if (const auto channel = channel_of(id)) Mix_HaltChannel(*channel);
    }

    void play_music(const MusicRequest& request) override { music_.play(request); }

    Volumes volumes() const override { return volumes_; }
    void set_volumes(const Volumes& volumes) override {
        volumes_ = volumes;
        for (int channel = 0; channel < max_sounds; ++channel) apply_levels(channel);
        music_.set_gain(volumes.master * volumes.music);
    }

    void update() override { music_.update(); }

private:
    /// Past this, the sounds that were played longest ago are decoded again when they are next played.
    static constexpr std::size_t cache_bytes = std::size_t{64} << 20U;

    struct Voice {
        SoundId id = SoundId::none;
        std::shared_ptr<Mix_Chunk> samples{};
        float volume = 1;
        float pan = 0;
        bool loop = false;
    };
    struct Decoded {
        Asset<Sound> sound;
        const Sound* version; ///< A live reload makes another.
        std::shared_ptr<Mix_Chunk> samples;
    };

    std::shared_ptr<Mix_Chunk> decoded(const Asset<Sound>& sound) {
        const auto found = std::ranges::find(cache_, sound.get(), &Decoded::version);
        if (found != cache_.end()) {
            std::rotate(found, found + 1, cache_.end());
            return cache_.back().samples;
        }
        Mix_Chunk* chunk = Mix_LoadWAV_RW(open_bytes(sound->bytes()), SDL_TRUE);
        if (chunk == nullptr) {
            const auto earlier = std::ranges::find(cache_.rbegin(), cache_.rend(), sound, &Decoded::sound);
            if (earlier == cache_.rend()) throw_undecodable(sound);
            return earlier->samples;
        }
        cache_.push_back({sound, sound.get(), {chunk, Mix_FreeChunk}});
        for (cached_bytes_ += chunk->alen; cached_bytes_ > cache_bytes && cache_.size() > 1;) {
            cached_bytes_ -= cache_.front().samples->alen;
            cache_.erase(cache_.begin());
        }
        return cache_.back().samples;
    }

    Voice& voice(int channel) { return voices_[static_cast<std::size_t>(channel)]; }

    /// A silent one, or else that of the oldest sound that does not loop.
    std::optional<int> free_channel() {
        std::optional<int> oldest;
        for (int channel = 0; channel < max_sounds; ++channel) {
            if (Mix_Playing(channel) == 0) return channel;
            if (!voice(channel).loop && (!oldest || voice(channel).id < voice(*oldest).id)) oldest = channel;
        }
        return oldest;
    }

    std::optional<int> channel_of(SoundId id) {
        const auto found = std::ranges::find(voices_, id, &Voice::id);
        if (id == SoundId::none || found == voices_.end()) return {};
        return static_cast<int>(found - voices_.begin());
    }

    void apply_levels(int channel) {
        const Voice& playing = voice(channel);
        Mix_Volume(channel, mixer_level(playing.volume * volumes_.master * volumes_.sounds));
        Mix_SetPanning(channel, static_cast<Uint8>(mixer_level(1 - playing.pan, 255)),
                       static_cast<Uint8>(mixer_level(1 + playing.pan, 255)));
    }

    AudioDevice device_;
    MusicPlayer music_;
    std::vector<Decoded> cache_; ///< The one played last comes last.
    std::size_t cached_bytes_ = 0;
    std::array<Voice, max_sounds> voices_;
    std::uint64_t played_ = 0;
    Volumes volumes_;
};

} // namespace

std::unique_ptr<IAudio> open_audio() {
    return std::make_unique<MixerAudio>();
}

} // namespace septet::sdl
