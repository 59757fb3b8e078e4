#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace septet {

class Scene;
template <class T> class Task;

namespace detail {

struct PromiseBase;
struct RoutineState;
class Join; // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final, which only its definition can say
class TaskBase;
class Wait;

/// One line of execution in a routine: a stack of tasks, of which the innermost is waiting. The fibers of a routine
/// form a tree, which is run and destroyed by loops, so that no depth of nesting grows the stack.
struct Fiber {
    RoutineState* routine = nullptr;
    Fiber* parent = nullptr; ///< The fiber whose `join` has this one as a branch.
    PromiseBase* innermost = nullptr;
    Wait* wait = nullptr;
    Join* join = nullptr; ///< The `wait`, if that is an `all` or an `any`.
    bool go_on = false;   ///< There is a task to resume in this frame.

    /// Runs it and its branches as far as they can go in this frame.
    void tick();
    /// Destroys its branches and then its tasks, from the innermost to `last`.
    void unwind(const PromiseBase& last);
    Scene& scene() const;
    void hand_over(PromiseBase* next) {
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
    /// For a wait that only counts steps down: the count, so that the scheduler can keep it in place of polling.
    virtual double* steps_left() { return nullptr; }

protected:
    ~Wait() = default;
    /// Whether there is no need to wait at all.
    virtual bool begin(Fiber& fiber) { return poll(fiber); }
};

struct PromiseBase {
    std::coroutine_handle<> frame{};
    TaskBase* owner = nullptr;
    Fiber* fiber = nullptr; ///< Null until it is awaited or started.
    PromiseBase* caller = nullptr;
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

/// Owns a coroutine's frame.
class TaskBase {
public:
    TaskBase() = default;
    explicit TaskBase(PromiseBase* promise) { adopt(promise); }
    TaskBase(TaskBase&& other) noexcept { adopt(std::exchange(other.promise_, nullptr)); }
    TaskBase& operator=(TaskBase&& other) noexcept {
        PromiseBase* const taken = std::exchange(other.promise_, nullptr);
        const TaskBase old(promise_);
        adopt(taken);
        return *this;
    }
    ~TaskBase() {
        if (promise_ != nullptr) destroy();
    }

    /// Throws if it has been awaited before, or is empty.
    bool await_ready() const;
    template <class Promise> void await_suspend(std::coroutine_handle<Promise> caller) {
        promise_->caller = &caller.promise();
        run_in(*caller.promise().fiber);
    }

protected:
    PromiseBase& promise() const { return *promise_; }

private:
    friend struct Fiber;
    friend struct RoutineState;

    void adopt(PromiseBase* promise) {
        promise_ = promise;
        if (promise != nullptr) promise->owner = this;
    }
    void run_in(Fiber& fiber) {
        promise_->fiber = &fiber;
        fiber.hand_over(promise_);
    }
    void destroy() noexcept;

    PromiseBase* promise_ = nullptr;
};

} // namespace detail

/// A coroutine with a result. It does nothing until it is awaited, or is started through a callable given to
/// `Scene::start` or `Entity::start`. It can be awaited only once. An exception in it is rethrown where it is awaited.
template <class T> class [[nodiscard]] Task : public detail::TaskBase {
public:
    struct promise_type : detail::Promise<T> {
        Task get_return_object() {
            this->frame = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(this);
        }
    };

    Task() = default;

    T await_resume() {
        if (promise().exception) std::rethrow_exception(promise().exception);
        if constexpr (!std::is_void_v<T>) return std::move(*static_cast<promise_type&>(promise()).result);
    }

private:
    explicit Task(promise_type* promise) : TaskBase(promise) {}
};

/// Game logic that takes many frames, written as straight code.
using Routine = Task<void>;

} // namespace septet
