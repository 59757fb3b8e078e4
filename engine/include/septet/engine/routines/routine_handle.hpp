#pragma once

#include <septet/engine/routines/task.hpp>

#include <cstdint>
#include <memory>

namespace septet {

/// `cancelled` also covers the end of its owner or scene; `failed` means that it threw.
enum class RoutineStatus : std::uint8_t { running, finished, cancelled, failed };

/// A handle to a started routine or tween. Destroying the handle does not stop the routine, and the handle is always
/// safe to use. `co_await handle` waits for the end, and gives true if the routine finished and false if it was cut
/// short.
class RoutineHandle {
public:
    RoutineHandle() = default;
    explicit RoutineHandle(std::shared_ptr<detail::RoutineState> state) : state_(std::move(state)) {}

    /// Stops the routine and destroys its local variables: at once, or if it is executing now, when it next waits.
    void cancel() const;
    /// A handle to nothing reads as cancelled.
    RoutineStatus status() const;
    bool running() const { return status() == RoutineStatus::running; }

private:
    std::shared_ptr<detail::RoutineState> state_;
};

namespace detail {

class RoutineEnd final : public Wait {
public:
    explicit RoutineEnd(RoutineHandle handle) : handle_(std::move(handle)) {}
    bool poll(Fiber& /*fiber*/) override { return !handle_.running(); }
    bool await_resume() const { return handle_.status() == RoutineStatus::finished; }

private:
    RoutineHandle handle_;
};

/// Keeps the callable, and so its captures, in a coroutine frame for as long as the routine that it makes.
template <class Fn> Routine keep_and_run(Fn fn) {
    static_assert(std::is_invocable_v<Fn&>,
                  "start takes a callable with no arguments: start([&] { return blink(e); })");
    auto task = fn();
    co_await task;
}

} // namespace detail

inline detail::RoutineEnd operator co_await(const RoutineHandle& handle) {
    return detail::RoutineEnd(handle);
}

} // namespace septet
