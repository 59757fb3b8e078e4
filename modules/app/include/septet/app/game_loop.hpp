#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/states/overlay.hpp>
#include <septet/engine/states/state_stack.hpp>

#include <memory>
#include <optional>

namespace septet {
namespace detail {
class Playback;
}

struct LoopOptions {
    std::optional<std::uint64_t> frames{}; ///< The game ends when the stack has made this many steps.
    bool debug_draw = false;
    IOverlay* overlay = nullptr; ///< A tool, such as the inspector, to draw over the game. It sees the devices first.
};

/// The loop that `run` drives, also for a program that has a `main` loop of its own. It reads no clock. The window,
/// audio and input are those of the stack's services. What it is given must outlive it.
class GameLoop {
public:
    /// One drawn frame makes up for at most this much time, or one step if that is longer. The rest of a stall is
    /// dropped.
    static constexpr double max_catch_up_seconds = 0.1;

    GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options = {});
    /// For `run` and `Playtest`, whose playback can also rewind, and has its own limit of frames. `devices` may be
    /// null.
    GameLoop(detail::Playback& playback, IRenderer& renderer, IInputProvider* devices, const LoopOptions& options);
    GameLoop(const GameLoop&) = delete;
    GameLoop& operator=(const GameLoop&) = delete;
    ~GameLoop();

    /// Reads the devices, makes the steps that are due after `seconds` more, and draws between the last two.
    /// The first call makes at least one step. False, with nothing drawn, once the game has ended or the user has quit.
    bool advance(double seconds);
    /// Draws the last step as it is, with the overlay, and reads the picture back.
    Image screenshot();
    /// Pauses, steps and scales time. Over a stack of your own, `seek` throws.
    IPlayback& playback();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet
