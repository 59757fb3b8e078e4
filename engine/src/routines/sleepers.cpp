#include "routines/sleepers.hpp"

#include "routines/scheduler.hpp"
#include "scene/clock.hpp"

#include <algorithm>

namespace septet::detail {
namespace {

constexpr auto wakes_later = [](const auto& a, const auto& b) { return a.wakes_at > b.wakes_at; };

} // namespace

void Sleepers::add(std::shared_ptr<RoutineState> routine) {
    RoutineState& state = *routine;
    const bool unscaled = state.unscaled > 0;
    auto timer = std::ranges::find_if(
        timers_, [&](const Timer& each) { return each.unscaled == unscaled && each.group == state.group; });
    if (timer == timers_.end()) timer = timers_.insert(timer, {state.group, unscaled});
    if (timer->heap.size() >= timer->next_sweep) sweep(*timer);
    if (state.owner && state.owner.slot() >= first_by_owner_.size()) first_by_owner_.resize(state.owner.slot() + 1);

    timer->heap.push_back({timer->now + *state.fiber.wait->steps_left(), std::move(routine)});
    std::ranges::push_heap(timer->heap, wakes_later);
    state.asleep = true;
    ++count_;
    if (!state.owner) return;
    state.next_sleeper = std::exchange(first_by_owner_[state.owner.slot()], &state);
    state.previous_sleeper = nullptr;
    if (state.next_sleeper != nullptr) state.next_sleeper->previous_sleeper = &state;
}

/// Drops the cancelled, so that long delays which are started and cancelled do not pile up.
void Sleepers::sweep(Timer& timer) {
    std::erase_if(timer.heap, [this](const Entry& entry) {
        if (entry.routine->status != RoutineStatus::running) unlist(*entry.routine);
        return !entry.routine->asleep;
    });
    std::ranges::make_heap(timer.heap, wakes_later);
    timer.next_sweep = 2 * timer.heap.size() + 64;
}

void Sleepers::unlist(RoutineState& routine) {
    if (!std::exchange(routine.asleep, false)) return;
    --count_;
    if (!routine.owner) return;
    RoutineState* const previous = routine.previous_sleeper;
    (previous != nullptr ? previous->next_sleeper : first_by_owner_[routine.owner.slot()]) = routine.next_sleeper;
    if (routine.next_sleeper != nullptr) routine.next_sleeper->previous_sleeper = previous;
}

void Sleepers::wake(Entry& entry, double now, Routines& woken) {
    RoutineState& routine = *entry.routine;
    const bool goes_on = routine.asleep && routine.status == RoutineStatus::running;
    unlist(routine);
    if (!goes_on) return;
    *routine.fiber.wait->steps_left() = entry.wakes_at - now;
    woken.push_back(std::move(entry.routine));
}

void Sleepers::advance(FunctionRef<double(const std::string&, bool)> steps_for, Routines& woken) {
    for (Timer& timer : timers_) {
        timer.before = timer.now;
        if (timer.heap.empty()) continue;
        timer.now += steps_for(timer.group, timer.unscaled);
        while (!timer.heap.empty() && timer.heap.front().wakes_at - timer.now < 2 * Clock::slack) {
            std::ranges::pop_heap(timer.heap, wakes_later);
            wake(timer.heap.back(), timer.before, woken);
            timer.heap.pop_back();
        }
    }
}

void Sleepers::wake_group(std::string_view group, std::uint64_t next_serial, Routines& woken) {
    for (Timer& timer : timers_) {
        if (timer.group != group) continue;
        for (Entry& entry : timer.heap)
            wake(entry, entry.routine->serial < next_serial ? timer.now : timer.before, woken);
        timer.heap.clear();
    }
}

void Sleepers::wake_owned_by(std::uint32_t slot, Routines& woken) {
    while (slot < first_by_owner_.size() && first_by_owner_[slot] != nullptr) {
        woken.push_back(first_by_owner_[slot]->shared_from_this());
        unlist(*woken.back());
    }
}

void Sleepers::wake_all(Routines& woken) {
    for (Timer& timer : timers_) {
        for (Entry& entry : timer.heap) wake(entry, timer.now, woken);
        timer.heap.clear();
    }
}

void Sleepers::each(FunctionRef<void(const RoutineState&)> visit) const {
    for (const Timer& timer : timers_) {
        for (const Entry& entry : timer.heap) {
            if (entry.routine->asleep) visit(*entry.routine);
        }
    }
}

} // namespace septet::detail
