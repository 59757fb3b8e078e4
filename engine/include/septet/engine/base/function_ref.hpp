#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace septet {

template <class Signature> class FunctionRef;

/// A callback that is only called before the function that took it returns. It copies and allocates nothing.
template <class Result, class... Args> class FunctionRef<Result(Args...)> {
public:
    template <class Fn>
        requires(!std::is_same_v<std::remove_cvref_t<Fn>, FunctionRef> && std::is_invocable_r_v<Result, Fn&, Args...>)
    FunctionRef(Fn&& fn) // NOLINT(bugprone-forwarding-reference-overload): constrained above
        : object_(std::addressof(fn)), call_([](const void* object, Args... args) -> Result {
              auto& target = *static_cast<std::remove_reference_t<Fn>*>(const_cast<void*>(object));
              return static_cast<Result>(target(std::forward<Args>(args)...));
          }) {}

    Result operator()(Args... args) const { return call_(object_, std::forward<Args>(args)...); }

private:
    const void* object_;
    Result (*call_)(const void*, Args...);
};

namespace detail {

/// Lets a callable with move-only captures into a std::function.
template <class Fn> auto copyable(Fn fn) {
    if constexpr (std::is_copy_constructible_v<Fn>) {
        return fn;
    } else {
        return [shared = std::make_shared<Fn>(std::move(fn))]<class... Args>(
                   Args&&... args) -> std::invoke_result_t<Fn&, Args...> {
            return (*shared)(std::forward<Args>(args)...);
        };
    }
}

} // namespace detail
} // namespace septet
