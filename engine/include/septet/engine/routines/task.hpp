#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace septet {

class Scene;
template <class T> class Task;

namespace detail {

struct RoutineState;
class Wait;

/// One line of execution in a routine: a stack of tasks, of which the innermost is waiting.
struct Fiber {
    RoutineState* routine = nullptr;
    std::coroutine_handle<> innermost{};
    Wait* wait = nullptr;
    bool go_on = false; ///< Tasks hand over through the loop in `tick`, so that no chain of them grows the stack.

    /// Runs it as far as it can go in this frame.
    void tick();
    Scene& scene() const;
    void hand_over(std::coroutine_handle<> next) {
        innermost = next;
        go_on = next != nullptr;
    }
};

/// The base of everything that a routine can wait for.
class Wait {
public:
    bool await_ready() const noexcept { return false; } // NOLINT(readability-convert-member-functions-to-static)
    template <class Promise> void await_suspend(std::coroutine_handle<Promise> waiter) {
        Fiber& fiber = *waiter.promise().fiber;
        const bool over = begin(fiber);
        fiber.wait = this;
        fiber.go_on = over;
    }

    /// Called once in each later frame: whether the wait is over.
    virtual bool poll(Fiber& fiber) = 0;

protected:
    ~Wait() = default;
    /// Whether there is no need to wait at all.
    virtual bool begin(Fiber& fiber) { return poll(fiber); }
};

struct PromiseBase {
    Fiber* fiber = nullptr;
    std::coroutine_handle<> caller{};
    std::exception_ptr exception{};

    struct Return : std::suspend_always {
        template <class Promise> void await_suspend(std::coroutine_handle<Promise> self) const noexcept {
            self.promise().fiber->hand_over(self.promise().caller);
        }
    };
    std::suspend_always initial_suspend() const noexcept { return {}; }
    Return final_suspend() const noexcept { return {}; }
    void unhandled_exception() { exception = std::current_exception(); }
};

template <class T> struct Promise : PromiseBase {
    std::optional<T> result{};
    void return_value(T value) { result.emplace(std::move(value)); }
};
template <> struct Promise<void> : PromiseBase {
    void return_void() const {}
};

[[noreturn]] void throw_task_reused();

} // namespace detail

/// A coroutine with a result. It does nothing until it is awaited, which it can be once, or started through a callable
/// given to `Scene::start` or `Entity::start`. An exception in it reaches whoever awaits it.
template <class T> class [[nodiscard]] Task {
public:
    struct promise_type : detail::Promise<T> {
        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    };

    Task() = default;
    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Task& operator=(Task other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Task() {
        if (handle_) handle_.destroy();
    }

    bool await_ready() const {
        if (!handle_ || handle_.promise().fiber != nullptr) detail::throw_task_reused();
        return false;
    }
    template <class Promise> void await_suspend(std::coroutine_handle<Promise> caller) {
        handle_.promise().caller = caller;
        run_in(*caller.promise().fiber);
    }
    T await_resume() {
        if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
        if constexpr (!std::is_void_v<T>) return std::move(*handle_.promise().result);
    }

private:
    friend struct detail::RoutineState;
    explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    void run_in(detail::Fiber& fiber) {
        handle_.promise().fiber = &fiber;
        fiber.hand_over(handle_);
    }

    std::coroutine_handle<promise_type> handle_{};
};

/// Game logic that takes many frames, written as straight code.
using Routine = Task<void>;

} // namespace septet
