#pragma once

#include "mixer/bus.hpp"
#include "mixer/music_stream.hpp"
#include "mixer/voice.hpp"

#include <septet/sdl/audio.hpp>

#include <mutex>

namespace septet::sdl {

/// Sounds and music, through their buses, into one stream of samples. It knows no device. The game's thread calls what
/// is in `IAudio`; `mix` and `decode_music` may each have a thread of their own.
class Mixer : public IAudio {
public:
    static constexpr int usual_rate = 44100;

    SoundId play(const SoundRequest& request) override;
    void adjust(SoundId id, float volume, float pan) override;
    void set_pitch(SoundId id, float pitch) override;
    void set_paused(SoundId id, bool paused) override;
    void stop(SoundId id) override;
    void play_music(const MusicRequest& request) override;
    Volumes volumes() const override { return volumes_; }
    void set_volumes(const Volumes& volumes) override;
    void set_bus(std::string_view name, const Bus& bus) override;
    /// Frees music that has ended, and restarts music whose file was reloaded. Throws if music ended at damage.
    void update() override;

    /// Frames a second.
    void set_rate(int rate);
    /// Fills in the next samples, left and right by turns. It neither allocates, frees nor decodes.
    void mix(std::span<std::int16_t> samples);
    /// Call it at least every tenth of a second of the mix.
    void decode_music();

private:
    /// Levels change, and sounds stop, over one block: 3 ms.
    static constexpr std::size_t block_frames = 128;
    static constexpr std::size_t master_bus = 0;
    static constexpr std::size_t music_bus = 1;

    struct Piece {
        explicit Piece(const MusicRequest& asked) : request(asked), version(*asked.sound), stream(asked) {}

        MusicRequest request;
        Sound version; ///< A live reload makes another.
        MusicStream stream;
        float fade_seconds = request.fade_seconds;
        float faded_in = fade_seconds > 0 ? 0 : 1;
        bool leaving = false;
        std::optional<float> gain{}; ///< At the end of the last block.

        bool over() const { return stream.ended() || (leaving && faded_in == 0); }
    };

    // These need `mixing_` to be held.
    Voice* find_voice(SoundId id);
    Voice* free_voice();
    std::size_t bus_named(std::string_view name);
    Piece* current_piece() const;
    void add_piece(Piece& piece, std::span<StereoFrame> block) const;
    void mix_block(std::span<StereoFrame> block);

    void change_music(std::unique_ptr<Piece> piece, float fade_seconds);
    void drop_finished_music();

    SoundCache cache_;
    std::uint64_t played_ = 0;

    std::mutex decoding_; ///< Held to decode, and before `mixing_` to change which pieces there are.
    std::mutex mixing_;   ///< Guards what follows.
    int rate_ = usual_rate;
    Volumes volumes_;
    std::array<Voice, max_sounds> voices_;
    std::vector<MixerBus> buses_{{"master"}, {"music"}, {"sounds"}};
    std::vector<std::unique_ptr<Piece>> pieces_; ///< All but the last are leaving.
};

} // namespace septet::sdl
