#pragma once

#include "held_audio.hpp"
#include "held_window.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/shared/start_place.hpp>
#include <septet/engine/states/state_stack.hpp>

namespace septet::detail {

/// What all takes of a game share.
struct Stage {
    /// Complete. Each take has an input and a session of its own instead of these, and only the first has the saves.
    Services services;
    std::shared_ptr<IInputProvider> devices{}; ///< For rumble. May be null.
    StartPlace start{};
};

/// The files of a save folder, by name.
std::map<std::string, std::string> read_saves(const IFilesystem& folder);
std::shared_ptr<IFilesystem> saves_in_memory(const std::map<std::string, std::string>& files);

/// One play of a game from its first frame. While it is held, which it is at first, nothing of it is heard or felt.
class Take {
public:
    enum class Kind : std::uint8_t {
        first,  ///< It has the stage's saves.
        repeat, ///< It has the script's saves in memory, and while it is held its warnings are taken as given before.
    };

    /// It plays the script's input, and records. Push the game's setup to begin.
    Take(const Stage& stage, const Recording& script, Kind kind,
         std::function<void(const InputChange&)> on_change = {});
    Take(const Take&) = delete;
    Take& operator=(const Take&) = delete;
    ~Take();

    StateStack& states() { return *states_; }
    std::uint64_t frame() const { return states_->frame(); }
    Input& input() const { return *states_->services().input; }
    HeldWindow& window() { return *window_; }

    void hold();
    void release();
    /// Before it makes way for another: whatever it saves from now on is forgotten.
    void abandon();

private:
    class Saves;
    class Rumble;

    bool held_ = true;
    std::shared_ptr<HeldAudio> audio_;
    std::shared_ptr<HeldWindow> window_;
    std::shared_ptr<Saves> saves_;
    std::unique_ptr<StateStack> states_;
    const StateStack* clock_ = nullptr; ///< `states_`, but null while that is made or destroyed.
};

} // namespace septet::detail
