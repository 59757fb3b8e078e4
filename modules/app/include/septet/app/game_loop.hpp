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
    bool debug_draw = false;               ///< Whether the systems' `debug_draw` runs, as with `--debug-draw`.
    IOverlay* overlay = nullptr; ///< A tool, such as the inspector, to draw over the game. It sees the devices first.
};

/// The fixed-timestep loop that `run` uses. A program with a `main` loop of its own can use it too. It reads no clock,
/// and takes the window, audio and input from the stack's services. Its constructor's arguments must outlive it.
class GameLoop {
public:
    /// One drawn frame catches up on at most this much time, or on one step if that is longer. The rest of a stall is
    /// dropped.
    static constexpr double max_catch_up_seconds = 0.1;

    GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options = {});
    /// For `run` and `Playtest`, whose playback can also rewind, and has its own limit of frames. `devices` may be
    /// null.
    GameLoop(detail::Playback& playback, IRenderer& renderer, IInputProvider* devices, const LoopOptions& options);
    GameLoop(const GameLoop&) = delete;
    GameLoop& operator=(const GameLoop&) = delete;
    ~GameLoop();

    /// Reads the devices, makes the steps that are due now that `seconds` have passed, and draws a frame interpolated
    /// between the last two steps. The first call makes at least one step. Returns false, and draws nothing, once the
    /// game has ended or the user has quit.
    bool advance(double seconds);
    /// Draws the last step with no interpolation, and the overlay over it, and returns the picture.
    Image screenshot();
    /// For pausing, stepping and scaling time. Its `seek` throws if the loop was made from a `StateStack` of your own.
    IPlayback& playback();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet
