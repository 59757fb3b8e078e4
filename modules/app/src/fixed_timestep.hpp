#pragma once

#include <septet/app/game_loop.hpp>

#include <algorithm>

namespace septet::detail {

/// Turns the time between drawn frames into whole steps. One step is due at first.
class FixedTimestep {
public:
    void accumulate(double seconds, double dt, double time_scale = 1) {
        if (seconds > 0) due_ += std::min(seconds, std::max(GameLoop::max_catch_up_seconds, dt)) * time_scale / dt;
    }
    /// Whether a step is due. If so, it is no longer due afterwards.
    bool consume_step() {
        // `dt` is a float, so a sixtieth of a second is a hair less than one step.
        constexpr double whole_step = 1 - 1e-5;
        if (due_ < whole_step) return false;
        due_ = std::max(due_ - 1, 0.0);
        return true;
    }
    /// How far the drawn frame is from the step before last to the last.
    float alpha() const { return static_cast<float>(std::min(due_, 1.0)); }

private:
    double due_ = 1;
};

} // namespace septet::detail
