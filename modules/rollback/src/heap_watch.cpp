#include "heap_watch.hpp"

#include <septet/engine/platform/arena.hpp>

namespace septet::rollback {
namespace {

constinit thread_local HeapWatch* first_heap_watch = nullptr;

} // namespace

HeapWatch::HeapWatch() : next_(std::exchange(first_heap_watch, this)) {}

HeapWatch::~HeapWatch() {
    HeapWatch** link = &first_heap_watch;
    while (*link != this) link = &(*link)->next_;
    *link = next_;
}

bool HeapWatch::contains(std::uintptr_t address) const {
    const auto after = blocks_.upper_bound(address);
    return after != blocks_.begin() && address - std::prev(after)->first < std::prev(after)->second;
}

// The list is taken away while a watch changes, so that its own nodes go unnoticed.

void HeapWatch::note_taken(const void* block, std::size_t bytes) {
    if (first_heap_watch == nullptr || detail::in_arena_scope()) return;
    HeapWatch* const first = std::exchange(first_heap_watch, nullptr);
    for (HeapWatch* watch = first; watch != nullptr; watch = watch->next_)
        watch->blocks_[reinterpret_cast<std::uintptr_t>(block)] = bytes;
    first_heap_watch = first;
}

void HeapWatch::note_freed(const void* block) {
    if (first_heap_watch == nullptr) return;
    HeapWatch* const first = std::exchange(first_heap_watch, nullptr);
    for (HeapWatch* watch = first; watch != nullptr; watch = watch->next_)
        watch->blocks_.erase(reinterpret_cast<std::uintptr_t>(block));
    first_heap_watch = first;
}

} // namespace septet::rollback
