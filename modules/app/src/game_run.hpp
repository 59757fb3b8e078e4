#pragma once

#include "run_audio.hpp"
#include "run_saves.hpp"
#include "run_window.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/levels/start_place.hpp>
#include <septet/engine/states/state_stack.hpp>

namespace septet::detail {

/// Whose play it is, which decides when its saves go to the disk. Those of replayed steps never do.
enum class SaveOwner : std::uint8_t {
    player,         ///< It starts from the save folder as that is now.
    resumed_player, ///< It starts from an input file that is the player's own.
    input_file,     ///< It starts from an input file that may be anyone's.
};

/// What all runs of a game share.
struct RunContext {
    Services services;                         ///< Complete. Each run has its own input, session and saves instead.
    std::shared_ptr<IInputProvider> devices{}; ///< Null when headless.
    StartPlace start{};
    std::string save_folder{}; ///< Empty if saves stay in memory.
    SaveOwner save_owner = SaveOwner::player;
};

/// One play of a game from its first frame. While it is suspended, which it is at first, it leaves the audio, the
/// window and the pads alone.
class Run {
public:
    enum class Kind : std::uint8_t {
        first,
        replay, ///< While it is suspended its warnings are dropped, since the first run has given them.
    };

    /// It starts from the recording's saves and plays its input. Push the game's setup to begin.
    Run(const RunContext& context, const Recording& recording, Kind kind);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    StateStack& states() const { return *states_; }
    std::uint64_t frame() const { return states_->frame(); }
    Input& input() const { return *states_->services().input; }
    RunWindow& window() const { return *window_; }
    RunSaves& saves() const { return *saves_; }

    void suspend();
    void resume();

    Recorder recorder;

private:
    class Rumble;

    bool suspended_ = true;
    std::shared_ptr<RunAudio> audio_;
    std::shared_ptr<RunWindow> window_;
    std::shared_ptr<RunSaves> saves_;
    std::unique_ptr<StateStack> states_;
    const StateStack* clock_ = nullptr; ///< `states_`, but null while that is made or destroyed.
};

} // namespace septet::detail
