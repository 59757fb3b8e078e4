#pragma once

#include <septet/engine/platform/audio.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace septet::detail {

/// The audio of one take. While it is held nothing is heard, but it knows what should be, and that plays on release.
/// Its ids and volumes start afresh, whatever the device has played before. It is held at first.
class HeldAudio final : public IAudio {
public:
    /// `now` gives the game's time in seconds.
    HeldAudio(std::shared_ptr<IAudio> device, std::function<double()> now)
        : device_(std::move(device)), now_(std::move(now)) {}

    void hold();
    void release();

    SoundId play(const SoundRequest& request) override;
    void adjust(SoundId id, float volume, float pan) override;
    void stop(SoundId id) override;
    void play_music(const MusicRequest& request) override;
    Volumes volumes() const override { return volumes_; }
    void set_volumes(const Volumes& volumes) override;
    void update() override { device_->update(); }

private:
    struct Loop {
        SoundId id;
        SoundRequest request;
        SoundId on_device;
    };

    /// None if it is not heard.
    SoundId on_device(SoundId id) const;

    std::shared_ptr<IAudio> device_;
    std::function<double()> now_;
    bool held_ = true;
    std::uint64_t played_ = 0;
    /// Since the last release both count up together, so two numbers stand for every sound that was heard.
    std::uint64_t first_heard_ = 1;
    std::uint64_t device_lead_ = 0;
    std::vector<Loop> loops_;
    MusicRequest music_;
    double music_began_ = 0;
    Volumes volumes_;
};

} // namespace septet::detail
