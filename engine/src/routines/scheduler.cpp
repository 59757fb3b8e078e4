#include "routines/scheduler.hpp"

#include <septet/engine/core/core_bundle.hpp>

#include "scene/scene_parts.hpp"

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
    auto state = std::make_shared<RoutineState>(RoutineState{.scene = &scene_,
                                                             .owner = owner,
                                                             .group = std::string(group),
                                                             .first_frame = first_frame,
                                                             .start = where,
                                                             .root = std::move(routine)});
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
    auto& routines = lanes_[static_cast<std::size_t>(lane)];
    std::erase_if(routines, [](const auto& routine) { return routine->status != RoutineStatus::running; });
    const std::size_t count = routines.size(); // not those that are started meanwhile
    Clock& clock = SceneParts::of(scene_).clock;
    const double steps = scene_.steps(); // of the system, which is unscaled so that each routine can have its own speed
    for (std::size_t i = 0; i < count; ++i) {
        RoutineState& routine = *routines[i];
        const double scale = clock.scale(routine.unscaled > 0);
        const bool due = routine.first_frame <= scene_.frame() && !scene_.paused(routine.group);
        if (!due || scale == 0 || routine.status != RoutineStatus::running) continue;
        clock.run(steps * scale, routine.unscaled > 0);
        resume(routine);
    }
}

std::shared_ptr<RoutineState> Scheduler::current() const {
    for (const auto& routine : lanes_[static_cast<std::size_t>(Lane::routines)]) {
        if (routine.get() == current_) return routine;
    }
    return nullptr;
}

void Scheduler::each_running(FunctionRef<void(Lane, const RoutineState&)> visit) const {
    for (const Lane lane : {Lane::routines, Lane::tweens}) {
        for (const auto& routine : lanes_[static_cast<std::size_t>(lane)]) {
            if (routine->may_resume()) visit(lane, *routine);
        }
    }
}

void Scheduler::cancel_where(FunctionRef<bool(const RoutineState&)> condition) {
    // Until none is left, since the destructor of a local may start or doom another.
    for (bool any = true; std::exchange(any, false);) {
        for (auto& routines : lanes_) {
            for (std::size_t i = 0; i < routines.size(); ++i) { // NOLINT(modernize-loop-convert): it may grow
                if (routines[i]->status != RoutineStatus::running || !condition(*routines[i])) continue;
                routines[i]->end(RoutineStatus::cancelled);
                any = true;
            }
        }
    }
}

void Scheduler::cancel_orphans() {
    cancel_where([](const RoutineState& routine) { return !routine.may_resume(); });
}

void Scheduler::cancel_all() {
    cancel_where([](const RoutineState&) { return true; });
}

void Scheduler::warn_if_never_run() {
    if ((lanes_[0].empty() && lanes_[1].empty()) || std::exchange(checked_for_system_, true)) return;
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
