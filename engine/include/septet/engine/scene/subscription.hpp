#pragma once

#include <cstdint>
#include <memory>

namespace septet {
namespace detail {
class EventBus;
}

/// A handle to an event handler. Destroying the handle does not cancel the handler. It is safe to use after the handler
/// or its scene has gone.
class Subscription {
public:
    Subscription() = default;

    /// The handler is never called again.
    void cancel() const;
    bool active() const;

private:
    friend class detail::EventBus;

    std::weak_ptr<detail::EventBus> bus_;
    std::uint32_t index_ = 0;
    std::uint64_t serial_ = 0;
};

} // namespace septet
