#pragma once

#include <septet/engine/scene/scene.hpp>

// What a routine can `co_await`, besides a `Task`, a `RoutineHandle` and a `StateHandle`.
namespace septet {
namespace detail {

/// g++ 12 destroys a temporary lambda in a `co_await` expression twice, so it must own nothing.
template <class Fn> constexpr void refuse_owning_temporary() {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
    static_assert(std::is_lvalue_reference_v<Fn> || std::is_trivially_destructible_v<Fn>,
                  "g++ 12 would free this lambda's captures twice: give it a name first, or use clang");
#endif
}

class Delay final : public Wait {
public:
    explicit Delay(float seconds) : seconds_(seconds) {}
    bool poll(Fiber& fiber) override;
    double* steps_left() override { return &steps_left_; }
    void await_resume() const {}

private:
    bool begin(Fiber& fiber) override;

    float seconds_;
    double steps_left_ = 0;
};

template <class Predicate> class Until final : public Wait {
public:
    explicit Until(Predicate predicate) : predicate_(std::move(predicate)) {}
    bool poll(Fiber& /*fiber*/) override { return static_cast<bool>(predicate_()); }
    void await_resume() const {}

private:
    Predicate predicate_;
};

template <class E, class Filter> class NextEvent final : public Wait {
public:
    explicit NextEvent(Filter filter) : filter_(std::move(filter)) {}
    NextEvent(NextEvent&& other) noexcept : filter_(std::move(other.filter_)) {}
    ~NextEvent() { subscription_.cancel(); }

    bool poll(Fiber& /*fiber*/) override { return event_.has_value(); }
    E await_resume() { return std::move(*event_); }

private:
    bool begin(Fiber& fiber) override {
        event_.reset();
        subscription_ = fiber.scene().template on<E>([this](const E& event) {
            if (!filter_(event)) return;
            event_.emplace(event);
            subscription_.cancel();
        });
        return false;
    }

    Filter filter_;
    std::optional<E> event_;
    Subscription subscription_;
};

/// Runs several routines side by side.
class Join final : public Wait {
public:
    Join(std::vector<Routine> routines, bool needs_all);
    bool poll(Fiber& fiber) override;
    std::size_t await_resume();

    /// The next branch to have its turn in this frame. Null after the last, and then `poll` has the answer.
    Fiber* next_turn();
    /// The first branch that has tasks left, or null.
    Fiber* first_unfinished();

private:
    bool begin(Fiber& fiber) override;

    std::vector<Fiber> fibers_; ///< They outlive the routines, which unwind them.
    std::vector<Routine> routines_;
    bool needs_all_;
    std::size_t awaited_ = 0;  ///< How many more must end.
    std::size_t turns_ = 0;    ///< How many branches have been passed in this frame.
    std::size_t finished_ = 0; ///< No branch before this one has tasks left.
    std::size_t last_to_end_ = 0;
};

template <class Awaitable> Routine wait_for(Awaitable awaitable) {
    co_await awaitable;
}

template <class... Awaitables> std::vector<Routine> as_routines(Awaitables&&... awaitables) {
    std::array<Routine, sizeof...(Awaitables)> routines{wait_for(std::forward<Awaitables>(awaitables))...};
    return {std::make_move_iterator(routines.begin()), std::make_move_iterator(routines.end())};
}

} // namespace detail

/// Waits for that time, rounded up to whole frames and at least one frame. One second is exactly 60 frames.
[[nodiscard]] inline detail::Delay delay(float seconds) {
    return detail::Delay(seconds);
}

[[nodiscard]] inline detail::Delay next_frame() {
    return detail::Delay(0);
}

/// Waits until `predicate()` is true. It is called at once, and then once a frame.
template <class Predicate> [[nodiscard]] auto until(Predicate&& predicate) {
    detail::refuse_owning_temporary<Predicate>();
    return detail::Until<std::decay_t<Predicate>>(std::forward<Predicate>(predicate));
}

/// Waits for the next `E` that `filter(const E&)` accepts, and gives a copy of it in the Controller pass after its
/// handlers have run. Further events that come before then are missed: to see every event, use `Scene::on`.
template <class E, class Filter> [[nodiscard]] auto next_event(Filter&& filter) {
    detail::refuse_owning_temporary<Filter>();
    return detail::NextEvent<E, std::decay_t<Filter>>(std::forward<Filter>(filter));
}
template <class E> [[nodiscard]] auto next_event() {
    return next_event<E>([](const E&) { return true; });
}

/// Runs several waits or routines side by side, until all are over.
[[nodiscard]] detail::Join all(std::vector<Routine> routines);
template <class... Awaitables> [[nodiscard]] detail::Join all(Awaitables&&... awaitables) {
    return {detail::as_routines(std::forward<Awaitables>(awaitables)...), true};
}

/// Runs several waits or routines side by side until the first is over, gives its index, and cancels the others. A
/// routine that is given as a `RoutineHandle` is not cancelled.
[[nodiscard]] detail::Join any(std::vector<Routine> routines);
template <class... Awaitables> [[nodiscard]] detail::Join any(Awaitables&&... awaitables) {
    return {detail::as_routines(std::forward<Awaitables>(awaitables)...), false};
}

} // namespace septet
