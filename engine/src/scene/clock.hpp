#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet::detail {

/// Applies a scene's `TimeScale`: it sets `Scene::dt` for whatever runs next, and keeps presses over a stop.
class Clock {
public:
    /// Sums of scaled steps fall this far short of the whole number that they stand for.
    static constexpr double slack = 1e-4;

    explicit Clock(Scene& scene) : scene_(scene) {}

    /// Fixes the scale for this frame.
    void begin_frame();
    void end_frame();

    double scale(bool unscaled) const { return unscaled ? 1 : scale_; }
    /// What runs next stands for so many steps of full length.
    void run(double steps, bool unscaled);
    /// For event handlers, and between frames.
    void run_scene() { run(scale_, false); }
    bool running_unscaled() const { return unscaled_; }

private:
    Scene& scene_;
    double scale_ = 1;
    bool unscaled_ = false;
    bool presses_held_over_ = false;
};

} // namespace septet::detail
