#include "scene/event_bus.hpp"

#include <septet/engine/platform/arena.hpp>
#include <septet/engine/scene/inspection.hpp>

#include "scene/system_list.hpp"

#include <fmt/format.h>

namespace septet {
namespace detail {

void EventBus::drain() {
    // Far more than any chain reaction that ends, and still quick to reach.
    const std::size_t most_events = 1'000'000 + 100 * queue().size();
    for (std::size_t events = 0; queue().size() > 0;) {
        events += queue().size();
        if (events > most_events) {
            drop_events();
            throw Error(
                fmt::format("endless cascade of events: handlers have emitted over a million in one pass; the last "
                            "handled was {}",
                            last_dispatched_->name()));
        }
        CallQueue& due = queue();
        filling_ = 1 - filling_;
        due.run(store_.scene());
    }
    // Back to the same queue each time, so that only one has to grow to a pass's usual load.
    filling_ = 0;
}

void EventBus::drop_events() {
    for (CallQueue& each : queues_) each.clear();
}

bool EventBus::listens(const Handler& handler) const {
    if (handler.serial == 0 || (handler.system != nullptr && !handler.system->enabled)) return false;
    if (!handler.entity) return true;
    if (!store_.contains(handler.entity)) return false;
    // A terminated entity hears events for as long as queries see it.
    const Store::Block& block = store_.block(block_of(handler.entity.slot()));
    return (block.dying & ~block.visible & bit_of(handler.entity.slot())) == 0;
}

void EventBus::note(const TypeInfo& type, std::size_t handlers) {
    if (type.name().starts_with("septet::Without<")) return; // the channels of `on_loss`
    const auto records = store_.scene().services().tool_link->log.lock();
    const auto outside = ArenaScope::outside();
    const std::uint64_t frame = store_.scene().frame();
    for (auto record = records->rbegin(); record != records->rend() && record->frame == frame; ++record) {
        if (record->type != &type) continue;
        *record = {&type, frame, record->count + 1, handlers};
        return;
    }
    if (records->size() >= max_event_records) records->erase(records->begin(), records->end() - max_event_records / 2);
    records->push_back({&type, frame, 1, handlers});
}

void EventBus::dispatch(const TypeInfo& type, const void* event) {
    last_dispatched_ = &type;
    const std::uint32_t row = type.row();
    const std::size_t count = row < by_row_.size() ? by_row_[row].size() : 0; // not those that handlers add
    const ToolLink& link = *store_.scene().services().tool_link;
    if (link.logged_scene == &store_.scene() && !link.log.expired()) [[unlikely]]
        note(type, count);
    for (std::size_t i = 0; i < count; ++i) {
        const Handler& handler = handlers_[by_row_[row][i]];
        if (listens(handler)) handler.call(event);
    }
}

Subscription EventBus::subscribe(const TypeInfo& type, EntityId entity, std::function<void(const void*)> call) {
    if (spare_.empty()) {
        spare_.push_back(static_cast<std::uint32_t>(handlers_.size()));
        handlers_.emplace_back();
    }
    Subscription subscription;
    subscription.bus_ = weak_from_this();
    subscription.index_ = spare_.back();
    subscription.serial_ = ++last_serial_;
    spare_.pop_back();
    handlers_[subscription.index_] = {std::move(call), last_serial_, entity, entity ? nullptr : initializing};

    const std::uint32_t row = type.claim_row();
    if (row >= by_row_.size()) by_row_.resize(row + 1);
    by_row_[row].push_back(subscription.index_);
    return subscription;
}

bool EventBus::active(const Subscription& subscription) const {
    return handlers_[subscription.index_].serial == subscription.serial_;
}

void EventBus::cancel(const Subscription& subscription) {
    if (!active(subscription)) return;
    handlers_[subscription.index_].serial = 0;
    cancelled_.push_back(subscription.index_);
}

template <class Predicate> void EventBus::cancel_if(Predicate predicate) {
    std::uint32_t index = 0;
    for (Handler& handler : handlers_) {
        if (handler.serial != 0 && predicate(handler)) {
            handler.serial = 0;
            cancelled_.push_back(index);
        }
        ++index;
    }
}

void EventBus::cancel_all_of(const SystemEntry& system) {
    cancel_if([&](const Handler& handler) { return handler.system == &system; });
}

void EventBus::cancel_all() {
    cancel_if([](const Handler&) { return true; });
}

void EventBus::cancel_orphans() {
    cancel_if([this](const Handler& handler) { return handler.entity && !store_.contains(handler.entity); });
}

void EventBus::collect() {
    if (cancelled_.empty()) return;
    // NOLINTNEXTLINE(modernize-loop-convert): a capture's destructor may cancel more
    for (std::size_t i = 0; i < cancelled_.size(); ++i) handlers_[cancelled_[i]].call = nullptr;
    for (auto& indices : by_row_) std::erase_if(indices, [this](std::uint32_t i) { return handlers_[i].serial == 0; });
    spare_.insert(spare_.end(), cancelled_.begin(), cancelled_.end());
    cancelled_.clear();
}

} // namespace detail

void Subscription::cancel() const {
    if (const auto bus = bus_.lock()) bus->cancel(*this);
}

bool Subscription::active() const {
    const auto bus = bus_.lock();
    return bus && bus->active(*this);
}

} // namespace septet
