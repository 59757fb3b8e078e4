// What linking this module does to a program: it replaces `new` and `delete`, and tells the engine of arenas.

#include "arena.hpp"
#include "arena_renderer.hpp"
#include "history.hpp"
#include "regions.hpp"

#include <array>
#include <cstdlib>
#include <new>

namespace septet::rollback {
namespace {

class Rollback final : public detail::IRollback {
public:
    detail::IArena* arena_of(const void* address) const override { return region_owner(address); }
    std::shared_ptr<detail::IArena> make_arena() const override { return Arena::create(); }
    std::shared_ptr<IRenderer> wrap(std::shared_ptr<IRenderer> renderer) const override {
        return wrap_renderer(std::move(renderer));
    }
    bool keep_history(detail::IArena& arena, StateStack& states,
                      std::shared_ptr<const detail::RewindHistory>& history) const override {
        return rollback::keep_history(arena, states, history);
    }
};

/// An `alignment` of 0 is the default one.
void* take(std::size_t bytes, std::size_t alignment) {
    if (detail::IArena* arena = detail::current_arena())
        return static_cast<Arena*>(arena)->allocate(bytes, std::max<std::size_t>(alignment, 1));
    bytes = std::max<std::size_t>(bytes, 1);
    void* const memory = alignment == 0 ? std::malloc(bytes) : system_allocate(bytes, alignment);
    if (memory == nullptr) throw std::bad_alloc();
    HeapWatch::note_taken(memory, bytes);
    return memory;
}

void* try_to_take(std::size_t bytes, std::size_t alignment) noexcept {
    try {
        return take(bytes, alignment);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void give_back(void* memory, bool aligned) noexcept {
    if (Arena* arena = region_owner(memory)) return arena->free(memory);
    HeapWatch::note_freed(memory);
    aligned ? system_free_aligned(memory) : std::free(memory);
}

/// Keeps this thread outside the arena while it initialises a static variable.
struct StaticScopes {
    alignas(ArenaScope) std::array<std::byte, sizeof(ArenaScope)> outermost{};
    int depth = 0;

    void enter() {
        if (depth++ == 0) ::new (outermost.data()) ArenaScope(nullptr);
    }
    void leave() {
        if (--depth == 0) std::launder(reinterpret_cast<ArenaScope*>(outermost.data()))->~ArenaScope();
    }
};
constinit thread_local StaticScopes static_scopes;

} // namespace

extern "C" [[gnu::constructor]] void septet_link_rollback() {
    // Never destroyed, since the destructors of other static variables may free memory of an arena.
    alignas(Rollback) static std::array<std::byte, sizeof(Rollback)> place;
    detail::link_rollback(*::new (place.data()) Rollback);
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's own names
extern "C" {
int __real___cxa_guard_acquire(void* guard);
void __real___cxa_guard_release(void* guard);
void __real___cxa_guard_abort(void* guard);

int __wrap___cxa_guard_acquire(void* guard) {
    const int must_initialise = __real___cxa_guard_acquire(guard);
    if (must_initialise != 0) static_scopes.enter();
    return must_initialise;
}
void __wrap___cxa_guard_release(void* guard) {
    static_scopes.leave();
    __real___cxa_guard_release(guard);
}
void __wrap___cxa_guard_abort(void* guard) {
    static_scopes.leave();
    __real___cxa_guard_abort(guard);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

} // namespace septet::rollback

using septet::rollback::give_back;
using septet::rollback::take;
using septet::rollback::try_to_take;

// Every form is here, since a sanitizer's own do not call each other.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-named-parameter)
// clang-format off
void* operator new(std::size_t bytes) { return take(bytes, 0); }
void* operator new[](std::size_t bytes) { return take(bytes, 0); }
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept { return try_to_take(bytes, 0); }
void* operator new[](std::size_t bytes, const std::nothrow_t&) noexcept { return try_to_take(bytes, 0); }
void* operator new(std::size_t bytes, std::align_val_t to) { return take(bytes, static_cast<std::size_t>(to)); }
void* operator new[](std::size_t bytes, std::align_val_t to) { return take(bytes, static_cast<std::size_t>(to)); }
void* operator new(std::size_t bytes, std::align_val_t to, const std::nothrow_t&) noexcept { return try_to_take(bytes, static_cast<std::size_t>(to)); }
void* operator new[](std::size_t bytes, std::align_val_t to, const std::nothrow_t&) noexcept { return try_to_take(bytes, static_cast<std::size_t>(to)); }

void operator delete(void* memory) noexcept { give_back(memory, false); }
void operator delete[](void* memory) noexcept { give_back(memory, false); }
void operator delete(void* memory, std::size_t) noexcept { give_back(memory, false); }
void operator delete[](void* memory, std::size_t) noexcept { give_back(memory, false); }
void operator delete(void* memory, const std::nothrow_t&) noexcept { give_back(memory, false); }
void operator delete[](void* memory, const std::nothrow_t&) noexcept { give_back(memory, false); }
void operator delete(void* memory, std::align_val_t) noexcept { give_back(memory, true); }
void operator delete[](void* memory, std::align_val_t) noexcept { give_back(memory, true); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { give_back(memory, true); }
void operator delete[](void* memory, std::size_t, std::align_val_t) noexcept { give_back(memory, true); }
void operator delete(void* memory, std::align_val_t, const std::nothrow_t&) noexcept { give_back(memory, true); }
void operator delete[](void* memory, std::align_val_t, const std::nothrow_t&) noexcept { give_back(memory, true); }
// clang-format on
// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-named-parameter)
