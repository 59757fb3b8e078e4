#include "routines/scheduler.hpp"

#include <septet/engine/core/core_bundle.hpp>

#include "scene/scene_parts.hpp"

#include <algorithm>

namespace septet {
namespace detail {

bool RoutineState::may_resume() const {
    if (status != RoutineStatus::running) return false;
    if (!owner) return true;
    const Entity* entity = scene->find(owner);
    return entity != nullptr && !entity->terminated();
}

void RoutineState::end(RoutineStatus how) {
    if (status == RoutineStatus::running) status = how;
    if (!executing) root = Routine();
}

void RoutineState::prepare(Routine& routine, Fiber& fiber) {
    routine.await_ready();
    routine.run_in(fiber);
}

RoutineHandle Scheduler::start(Lane lane, Routine routine, EntityId owner, std::string_view group,
                               std::uint64_t first_frame, std::source_location where) {
    auto state = std::make_shared<RoutineState>();
    state->serial = started_++;
    state->scene = &scene_;
    state->owner = owner;
    state->group = group;
    state->first_frame = first_frame;
    state->start = where;
    state->root = std::move(routine);
    const bool unscaled =
        current_ != nullptr ? current_->unscaled > 0 : SceneParts::of(scene_).clock.running_unscaled();
    state->unscaled = unscaled ? 1 : 0;
    state->fiber.routine = state.get();
    RoutineState::prepare(state->root, state->fiber);
    lanes_[static_cast<std::size_t>(lane)].push_back(state);
    return RoutineHandle(std::move(state));
}

void Scheduler::resume(RoutineState& routine) {
    try {
        const ScopedValue current(current_, &routine);
        const ScopedValue executing(routine.executing, true);
        routine.fiber.tick();
        if (routine.fiber.innermost == nullptr) routine.root.await_resume(); // throws what it threw
    } catch (...) {
        routine.end(RoutineStatus::failed);
        throw;
    }
    if (routine.fiber.innermost == nullptr) {
        routine.end(RoutineStatus::finished);
    } else if (!routine.may_resume()) {
        routine.end(RoutineStatus::cancelled);
    }
}

void Scheduler::run(Lane lane) {
    std::erase_if(lanes_[static_cast<std::size_t>(lane)],
                  [](const auto& routine) { return !routine || routine->status != RoutineStatus::running; });
    if (lane == Lane::tweens) return run_awake(lane);

    const Clock& clock = SceneParts::of(scene_).clock;
    const auto steps_for = [&](const std::string& group, bool unscaled) {
        return scene_.paused(group) ? 0 : scene_.steps() * clock.scale(unscaled);
    };
    sleepers_.advance(steps_for, woken_);
    take_woken();
    const ScopedValue turns(next_turn_, 0);
    run_awake(lane);
}

void Scheduler::run_awake(Lane lane) {
    /// A shorter wait costs less to poll than to put to sleep.
    constexpr double least_steps_asleep = 4;
    auto& routines = lanes_[static_cast<std::size_t>(lane)];
    const std::uint64_t end = started_; // not those that are started meanwhile
    Clock& clock = SceneParts::of(scene_).clock;
    const double steps = scene_.steps(); // of the system, which is unscaled so that each routine can have its own speed
    for (std::size_t i = 0; i < routines.size() && routines[i]->serial < end; ++i) {
        RoutineState& routine = *routines[i];
        const double scale = clock.scale(routine.unscaled > 0);
        const bool due = routine.first_frame <= scene_.frame() && !scene_.paused(routine.group);
        if (!due || scale == 0 || routine.status != RoutineStatus::running) continue;
        if (lane == Lane::routines) next_turn_ = routine.serial + 1;
        clock.run(steps * scale, routine.unscaled > 0);
        resume(routine);
        if (lane == Lane::tweens) continue;

        Wait* const wait = routine.status == RoutineStatus::running ? routine.fiber.wait : nullptr;
        const double* const left = wait != nullptr && routine.out_of_group == 0 ? wait->steps_left() : nullptr;
        if (left != nullptr && *left >= least_steps_asleep) sleepers_.add(std::move(routines[i]));
        if (woken_.empty()) continue;
        take_woken(); // It has paused a group, or let one go on.
        const auto serial = [](const auto& each) { return each->serial; };
        i = static_cast<std::size_t>(std::ranges::lower_bound(routines, *next_turn_, {}, serial) - routines.begin()) -
            1;
    }
}

void Scheduler::take_woken() {
    if (woken_.empty()) return;
    auto& awake = lanes_[static_cast<std::size_t>(Lane::routines)];
    std::erase(awake, nullptr);
    const auto earlier = [](const auto& a, const auto& b) { return a->serial < b->serial; };
    std::ranges::sort(woken_, earlier);
    std::merge(std::move_iterator(awake.begin()), std::move_iterator(awake.end()), std::move_iterator(woken_.begin()),
               std::move_iterator(woken_.end()), std::back_inserter(merged_), earlier);
    awake.swap(merged_);
    merged_.clear();
    woken_.clear();
}

void Scheduler::note_pause(std::string_view group) {
    // In the middle of the turns, it counts in this frame only for the routines that come later.
    if (next_turn_) sleepers_.wake_group(group, *next_turn_, woken_);
}

std::shared_ptr<RoutineState> Scheduler::current() const {
    return current_ != nullptr && next_turn_ ? current_->shared_from_this() : nullptr;
}

void Scheduler::each_running(FunctionRef<void(Lane, const RoutineState&)> visit) const {
    std::vector<const RoutineState*> all;
    for (const Lane lane : {Lane::routines, Lane::tweens}) {
        for (const auto& routine : lanes_[static_cast<std::size_t>(lane)]) {
            if (routine) all.push_back(routine.get());
        }
        if (lane == Lane::routines) sleepers_.each([&all](const RoutineState& routine) { all.push_back(&routine); });
        std::ranges::sort(all, {}, &RoutineState::serial);
        for (const RoutineState* routine : std::exchange(all, {})) {
            if (routine->may_resume()) visit(lane, *routine);
        }
    }
}

void Scheduler::cancel(bool all) {
    const Store& store = SceneParts::store_of(scene_);
    // Until none is left, since the destructor of a local may start or doom another.
    for (bool any = true; std::exchange(any, false);) {
        if (all) sleepers_.wake_all(woken_);
        if (!sleepers_.empty()) store.each_dying([this](std::uint32_t slot) { sleepers_.wake_owned_by(slot, woken_); });
        take_woken();
        for (auto& routines : lanes_) {
            for (std::size_t i = 0; i < routines.size(); ++i) { // NOLINT(modernize-loop-convert): it may grow
                RoutineState* const routine = routines[i].get();
                if (routine == nullptr || routine->status != RoutineStatus::running || (!all && routine->may_resume()))
                    continue;
                routine->end(RoutineStatus::cancelled);
                any = true;
            }
        }
    }
}

void Scheduler::warn_if_never_run() {
    if (started_ == 0 || std::exchange(checked_for_system_, true)) return;
    if (scene_.find_system<RoutineSystem>() == nullptr) {
        scene_.warn("a routine or tween was started, but nothing runs it: add septet::CoreBundle to the scene");
    }
}

} // namespace detail

void RoutineHandle::cancel() const {
    // A copy, since this handle may be one of the routine's own locals.
    if (const std::shared_ptr<detail::RoutineState> state = state_) state->end(RoutineStatus::cancelled);
}

RoutineStatus RoutineHandle::status() const {
    if (!state_) return RoutineStatus::cancelled;
    const bool doomed = state_->status == RoutineStatus::running && !state_->may_resume();
    return doomed ? RoutineStatus::cancelled : state_->status;
}

} // namespace septet
