#pragma once

#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/states/state_stack.hpp>

#include <memory>
#include <optional>

namespace septet {

struct LoopOptions {
    std::optional<std::uint64_t> frames{}; ///< The game ends when the stack has made this many steps.
    bool debug_draw = false;
};

/// `run`'s loop without its tools, for a program that has a loop of its own. It reads no clock. The window, audio and
/// input are those of the stack's services. What it is given must outlive it.
class GameLoop {
public:
    /// One picture makes up for at most this much time, or one step if that is longer. The rest of a stall is dropped.
    static constexpr double max_catch_up_seconds = 0.1;

    GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options = {});
    GameLoop(const GameLoop&) = delete;
    GameLoop& operator=(const GameLoop&) = delete;
    ~GameLoop();

    /// Reads the devices, makes the steps that are due after `seconds` more, and shows a picture between the last two.
    /// The first call makes at least one step. False, with no picture, once the game has ended or the user has quit.
    bool advance(double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet
