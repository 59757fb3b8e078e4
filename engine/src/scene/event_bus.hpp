#pragma once

#include <septet/engine/scene/scene.hpp>

#include <deque>

namespace septet::detail {

struct SystemEntry;

/// A scene's queued events and their handlers.
class EventBus : public std::enable_shared_from_this<EventBus> {
public:
    explicit EventBus(const Store& store) : store_(store) {}

    CallQueue& queue() { return queues_[filling_]; }
    /// Runs handlers until no event is left. If one throws, the rest are dropped.
    void drain();
    void drop_events();
    void dispatch(const TypeInfo& type, const void* event);

    Subscription subscribe(const TypeInfo& type, EntityId entity, std::function<void(const void*)> call);
    void cancel(const Subscription& subscription);
    bool active(const Subscription& subscription) const;
    void cancel_all_of(const SystemEntry& system);
    void cancel_all();
    /// Cancels the handlers of entities that have gone.
    void cancel_orphans();
    /// Destroys cancelled handlers, which until now may have been running.
    void collect();

    /// The system whose `init` is running, which owns the handlers that are registered.
    const SystemEntry* initializing = nullptr;

private:
    struct Handler {
        std::function<void(const void*)> call;
        std::uint64_t serial = 0; ///< Zero once cancelled.
        EntityId entity;
        const SystemEntry* system = nullptr;
    };

    void note(const TypeInfo& type, std::size_t handlers);
    bool listens(const Handler& handler) const;
    template <class Predicate> void cancel_if(Predicate predicate);

    const Store& store_;
    std::array<CallQueue, 2> queues_;
    std::size_t filling_ = 0;
    std::deque<Handler> handlers_; ///< A deque, since a running handler may add more.
    std::vector<std::uint32_t> spare_;
    std::vector<std::uint32_t> cancelled_;
    std::vector<std::vector<std::uint32_t>> by_row_;
    std::uint64_t last_serial_ = 0;
    const TypeInfo* last_dispatched_ = nullptr;
};

} // namespace septet::detail
