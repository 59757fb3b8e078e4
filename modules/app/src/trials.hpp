#pragma once

#include "game_run.hpp"

#include <septet/engine/data/value.hpp>

#include <chrono>

namespace septet::detail {

/// The state at one point of a frame, and what has run last.
struct Sample {
    std::string after;
    std::uint64_t checksum = 0;
    std::shared_ptr<const Value> dump;
};

struct Trial {
    std::vector<std::uint64_t> checksums; ///< After the setup, and after each step.
    std::vector<Sample> samples;          ///< Those of its last frame, or just the end of that.
    std::size_t bytes_left = 0;           ///< In its arena, once the game had gone.
};

/// What a check adds to a play.
struct TrialHooks {
    std::function<void(Run&)> before_step{};
    /// After the setup, each system and each step, outside the arena. `what` names that, when it is called.
    std::function<void(Run&, FunctionRef<std::string()> what)> after{};
};

/// Plays of one recording, headless, to be compared. What it is given must outlive it.
class Trials {
public:
    Trials(const RunContext& context, const Recording& recording, const StateSetup& setup)
        : context_(context), recording_(recording), setup_(setup) {}

    /// Plays up to `frames`, but no further than it agrees with `other`. It looks inside the step to `frames` if asked.
    Trial play(std::uint64_t frames, bool look_inside, const Trial* other = nullptr, const TrialHooks& hooks = {});

private:
    using Clock = std::chrono::system_clock;

    const RunContext& context_;
    const Recording& recording_;
    const StateSetup& setup_;
    Clock::time_point next_start_;
};

/// The first system after which the samples differ, and how. Empty if they agree.
std::string sample_difference(const Trial& first, const Trial& second);

} // namespace septet::detail
