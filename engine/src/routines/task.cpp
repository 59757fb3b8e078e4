#include <septet/engine/routines/task.hpp>

#include <septet/engine/routines/waits.hpp>

#include "routines/scheduler.hpp"

namespace septet::detail {
namespace {

/// Runs a fiber until it waits or one of its branches is due. Gives the fiber to run next.
Fiber* take_turn(Fiber& fiber) {
    if (fiber.join == nullptr && fiber.wait != nullptr && !fiber.wait->poll(fiber)) return fiber.parent;
    while (fiber.routine->may_resume()) {
        if (fiber.join != nullptr) {
            if (Fiber* branch = fiber.join->next_turn()) return branch;
            if (!fiber.join->poll(fiber)) break;
        }
        fiber.wait = nullptr;
        fiber.join = nullptr;
        fiber.go_on = false;
        fiber.innermost->frame.resume();
        if (!fiber.go_on && fiber.join == nullptr) break;
    }
    return fiber.parent;
}

/// Destroys a frame that has not started or has finished. Its arguments may be tasks, whose arguments are tasks again,
/// and no fiber links them. So from some depth on, frames queue up for the call that is at that depth.
void destroy_idle(PromiseBase& task) {
    constexpr int deepest = 64;
    thread_local int depth = 0;
    thread_local PromiseBase* queue = nullptr;
    task.caller = std::exchange(queue, &task);
    if (depth == deepest) return;
    ++depth;
    while (queue != nullptr) std::exchange(queue, queue->caller)->frame.destroy();
    --depth;
}

} // namespace

Scene& Fiber::scene() const {
    return *routine->scene;
}

void Fiber::tick() {
    for (Fiber* fiber = this; fiber != nullptr && routine->may_resume();) fiber = take_turn(*fiber);
}

void Fiber::unwind(const PromiseBase& last) {
    for (Fiber* fiber = this;;) {
        if (Fiber* branch = fiber->join != nullptr ? fiber->join->first_unfinished() : nullptr) {
            fiber = branch;
        } else if (PromiseBase* task = fiber->innermost) {
            const bool is_last = task == &last;
            fiber->wait = nullptr;
            fiber->join = nullptr;
            fiber->innermost = task->caller;
            task->owner->promise_ = nullptr;
            task->frame.destroy();
            if (is_last) return;
        } else {
            fiber = fiber->parent;
        }
    }
}

bool TaskBase::await_ready() const {
    if (promise_ == nullptr || promise_->fiber != nullptr)
        throw Error("a Task can be awaited only once, and not after it has been moved from");
    return false;
}

void TaskBase::destroy() noexcept {
    const bool under_way = promise_->fiber != nullptr && !promise_->frame.done();
    under_way ? promise_->fiber->unwind(*promise_) : destroy_idle(*promise_);
}

} // namespace septet::detail
