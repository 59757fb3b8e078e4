#pragma once

#include <septet/engine/platform/audio.hpp>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace septet::detail {

/// The audio of one run. While it is suspended nothing is heard, but it knows what should be, and that plays when it
/// resumes. Its ids, volumes and buses start afresh, whatever the device has played before. It starts suspended.
class RunAudio final : public IAudio {
public:
    /// `now` gives the game's time in seconds.
    RunAudio(std::shared_ptr<IAudio> device, std::function<double()> now)
        : device_(std::move(device)), now_(std::move(now)) {}

    void suspend();
    void resume();

    SoundId play(const SoundRequest& request) override;
    void adjust(SoundId id, float volume, float pan) override;
    void set_pitch(SoundId id, float pitch) override;
    void set_paused(SoundId id, bool paused) override;
    void stop(SoundId id) override;
    void play_music(const MusicRequest& request) override;
    Volumes volumes() const override { return volumes_; }
    void set_volumes(const Volumes& volumes) override;
    void set_bus(std::string_view name, const Bus& bus) override;
    void update() override { device_->update(); }

private:
    struct Loop {
        SoundId id;
        SoundRequest request;
        SoundId on_device;
        bool paused = false;
    };

    /// Moves the start of `music_` on to where it is now.
    void catch_up_with_music();
    /// None if it is not heard.
    SoundId on_device(SoundId id) const;

    std::shared_ptr<IAudio> device_;
    std::function<double()> now_;
    bool suspended_ = true;
    std::uint64_t played_ = 0;
    /// Since the last resume both count up together, so two numbers stand for every sound that was heard.
    std::uint64_t first_audible_ = 1;
    std::uint64_t device_id_offset_ = 0;
    std::vector<Loop> loops_;
    MusicRequest music_;
    double music_began_ = 0;
    Volumes volumes_;
    std::map<std::string, Bus, std::less<>> buses_;
};

} // namespace septet::detail
