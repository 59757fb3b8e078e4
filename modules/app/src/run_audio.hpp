#pragma once

#include <septet/engine/platform/audio.hpp>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace septet::detail {

/// How a run's steps reach the player.
enum class Output : std::uint8_t {
    suspended, ///< Not at all.
    live,
    repeating, ///< It has gone back to a snapshot. Only what differs from the first time gets out.
};

/// What the game has asked to hear. It is part of the game's state, and so of its snapshots.
struct WantedAudio {
    struct Loop {
        SoundId id;
        SoundRequest request;
        bool paused = false;
    };

    std::uint64_t played = 0;
    std::vector<Loop> loops;
    MusicRequest music;
    double music_began = 0;
    Volumes volumes;
    std::map<std::string, Bus, std::less<>> buses;
};

/// The audio of one run. While it is suspended nothing is heard, but it knows what should be, and that plays when it
/// resumes. Its ids, volumes and buses start afresh, whatever the device has played before. It starts suspended.
class RunAudio final : public IAudio {
public:
    /// `wanted` must outlive any use of this. `now` gives the game's time in seconds.
    RunAudio(std::shared_ptr<IAudio> device, WantedAudio& wanted, std::function<double()> now)
        : device_(std::move(device)), wanted_(wanted), now_(std::move(now)) {}

    void suspend();
    /// After a restore. A sound that has begun since then goes on if a step asks for it again before `resume`.
    void repeat();
    /// Makes the device play what is wanted, and nothing else.
    void resume();

    SoundId play(const SoundRequest& request) override;
    void adjust(SoundId id, float volume, float pan) override;
    void set_pitch(SoundId id, float pitch) override;
    void set_paused(SoundId id, bool paused) override;
    void stop(SoundId id) override;
    void play_music(const MusicRequest& request) override;
    Volumes volumes() const override { return wanted_.volumes; }
    void set_volumes(const Volumes& volumes) override;
    void set_bus(std::string_view name, const Bus& bus) override;
    void update() override;

private:
    /// A sound that the device was given.
    struct Heard {
        SoundId id{};
        SoundId on_device{};
        Asset<Sound> sound{};
        bool loop = false;
    };

    /// Sounds that do not loop are forgotten after so many more.
    static constexpr std::size_t most_recent = 1024;

    void start(SoundId id, const SoundRequest& request);
    /// Null if it is not heard.
    Heard* find(SoundId id);
    WantedAudio::Loop* wanted_loop(SoundId id) const;
    /// Calls `send(id on the device)` outside the arena, if that sound is heard.
    template <class Send> void with_device(SoundId id, const Send& send);
    /// The wanted music, starting from where it is now.
    MusicRequest rest_of_music() const;
    void resume_loops();

    std::shared_ptr<IAudio> device_;
    WantedAudio& wanted_;
    std::function<double()> now_;
    Output output_ = Output::suspended;
    std::vector<Heard> recent_{most_recent}; ///< By id, round and round.
    std::vector<Heard> loops_;
    std::vector<Heard> in_doubt_;
    Asset<Sound> music_;
    std::vector<std::string> buses_;
};

} // namespace septet::detail
