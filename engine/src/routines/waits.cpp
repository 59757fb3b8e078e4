#include <septet/engine/routines/waits.hpp>

#include "routines/scheduler.hpp"

namespace septet::detail {

bool Delay::begin(Fiber& fiber) {
    frames_left_ = fiber.scene().frames_in(seconds_);
    return false;
}

bool Delay::poll(Fiber& fiber) {
    const Scene& scene = fiber.scene();
    frames_left_ -= std::min(frames_left_, scene.frames_in(scene.dt()));
    return frames_left_ == 0;
}

bool Join::begin(Fiber& fiber) {
    if (routines_.empty() && !needs_all_) throw Error("septet::any needs at least one thing to wait for");
    fibers_.assign(routines_.size(), Fiber{.routine = fiber.routine});
    for (std::size_t i = 0; i < routines_.size(); ++i) RoutineState::prepare(routines_[i], fibers_[i]);
    return poll(fiber);
}

bool Join::poll(Fiber& /*fiber*/) {
    bool all_over = true;
    for (std::size_t i = 0; i < fibers_.size(); ++i) {
        if (!fibers_[i].innermost) continue;
        fibers_[i].tick();
        if (fibers_[i].innermost) {
            all_over = false;
            continue;
        }
        last_to_end_ = i;
        if (!needs_all_ || RoutineState::threw(routines_[i])) return true;
    }
    return all_over;
}

std::size_t Join::await_resume() {
    std::vector<Routine> ended = std::move(routines_);
    if (!ended.empty()) ended[last_to_end_].await_resume();
    return last_to_end_;
}

Join::Join(std::vector<Routine> routines, bool needs_all) : routines_(std::move(routines)), needs_all_(needs_all) {}

} // namespace septet::detail

namespace septet {

detail::Join all(std::vector<Routine> routines) {
    return {std::move(routines), true};
}

detail::Join any(std::vector<Routine> routines) {
    return {std::move(routines), false};
}

} // namespace septet
