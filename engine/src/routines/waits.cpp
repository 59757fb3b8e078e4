#include <septet/engine/routines/waits.hpp>

#include "routines/scheduler.hpp"
#include "scene/clock.hpp"

namespace septet::detail {

bool Delay::begin(Fiber& fiber) {
    steps_left_ = static_cast<double>(fiber.scene().frames_in(seconds_));
    return false;
}

bool Delay::poll(Fiber& fiber) {
    steps_left_ -= fiber.scene().steps();
    return steps_left_ < Clock::slack;
}

bool Join::begin(Fiber& fiber) {
    if (routines_.empty() && !needs_all_) throw Error("septet::any needs at least one thing to wait for");
    fibers_.assign(routines_.size(), Fiber{.routine = fiber.routine, .parent = &fiber});
    for (std::size_t i = 0; i < routines_.size(); ++i) RoutineState::prepare(routines_[i], fibers_[i]);
    awaited_ = needs_all_ ? routines_.size() : 1;
    fiber.join = this;
    return false;
}

bool Join::poll(Fiber& /*fiber*/) {
    return awaited_ == 0;
}

Fiber* Join::next_turn() {
    if (turns_ > 0 && fibers_[turns_ - 1].innermost == nullptr) {
        last_to_end_ = turns_ - 1;
        awaited_ = RoutineState::threw(routines_[last_to_end_]) ? 0 : awaited_ - 1;
    }
    while (awaited_ > 0 && turns_ < fibers_.size()) {
        if (Fiber& branch = fibers_[turns_++]; branch.innermost != nullptr) return &branch;
    }
    turns_ = 0;
    return nullptr;
}

Fiber* Join::first_unfinished() {
    while (finished_ < fibers_.size() && fibers_[finished_].innermost == nullptr) ++finished_;
    return finished_ < fibers_.size() ? &fibers_[finished_] : nullptr;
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
