#pragma once

#include <cstdint>
#include <memory>

namespace septet {
namespace detail {
class EventBus;
}

/// Names an event handler. Dropping it changes nothing, and it is safe to use after the handler or its scene has gone.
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
