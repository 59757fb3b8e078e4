#pragma once

#include <septet/engine/platform/audio.hpp>

#include <vector>

namespace septet::detail {

/// A scene's way to the audio. It owns the loops that the scene starts, and checks requests whatever the device is.
class SceneAudio final : public IAudio {
public:
    explicit SceneAudio(IAudio& device) : device_(device) {}
    SceneAudio(const SceneAudio&) = delete;
    SceneAudio& operator=(const SceneAudio&) = delete;
    ~SceneAudio() override;

    /// Its loops are paused while it is.
    void set_covered(bool covered);

    SoundId play(const SoundRequest& request) override;
    void adjust(SoundId id, float volume, float pan) override { device_.adjust(id, volume, pan); }
    void set_pitch(SoundId id, float pitch) override;
    void set_paused(SoundId id, bool paused) override;
    void stop(SoundId id) override;
    void play_music(const MusicRequest& request) override;
    Volumes volumes() const override { return device_.volumes(); }
    void set_volumes(const Volumes& volumes) override { device_.set_volumes(volumes); }
    void set_bus(std::string_view name, const Bus& bus) override;
    void update() override { device_.update(); }

private:
    struct Loop {
        SoundId id;
        bool paused = false; ///< By the game, so that it stays so when the scene is uncovered.
    };

    IAudio& device_;
    std::vector<Loop> loops_;
    bool covered_ = false;
};

} // namespace septet::detail
