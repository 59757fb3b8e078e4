#pragma once

#include <cstdint>
#include <memory>
#include <utility>

// In a game that links `rollback`, `new` takes all of the game's state from one arena, and a snapshot is a copy of
// that. In any other game there is no arena, and nothing here has an effect.
namespace septet {
namespace detail {

class IArena;

/// Where this thread allocates. Null is the ordinary heap.
IArena* current_arena();
/// Null if the address is in none.
IArena* arena_of(const void* address);
/// Whether this thread is inside any `ArenaScope`.
bool in_arena_scope();

/// `malloc` and `free` for a library that keeps game state, and does not use `new`.
void* arena_malloc(std::size_t bytes);
void arena_free(void* memory);

} // namespace detail

/// How often this thread's arena has gone back to a snapshot. A render target is not restored, so code that remembers
/// what it has drawn in one draws again when this number changes.
std::uint64_t restore_count();

/// Chooses where this thread allocates, until the end of a scope. Snapshots must not hold what outlives them, such as a
/// cache in an asset or in a static variable:
///
///     const auto outside = ArenaScope::outside();
///     names_seen.insert(name);
class [[nodiscard]] ArenaScope {
public:
    explicit ArenaScope(detail::IArena* arena);
    ArenaScope(const ArenaScope&) = delete;
    ArenaScope& operator=(const ArenaScope&) = delete;
    ~ArenaScope();

    static ArenaScope outside() { return ArenaScope(nullptr); }
    /// Wherever that object is.
    static ArenaScope beside(const void* object) { return ArenaScope(detail::arena_of(object)); }

private:
    detail::IArena* before_;
};

namespace detail {

/// A share in an object outside the arena. A restore would put a `std::shared_ptr` out of step with its count; this is
/// counted by the arena, whose snapshots keep the object alive too.
class OutsideShare {
public:
    OutsideShare() = default;
    /// `bytes` is what the object counts for in the snapshots' memory.
    OutsideShare(std::shared_ptr<const void> object, std::size_t bytes);
    OutsideShare(const OutsideShare& other) : OutsideShare(other.owner(), 0) {}
    OutsideShare& operator=(OutsideShare other) noexcept;
    ~OutsideShare();

    const void* get() const { return object_; }

private:
    std::shared_ptr<const void> owner() const;

    const void* object_ = nullptr;
    IArena* arena_ = nullptr;
    std::shared_ptr<const void> owner_; ///< Only if there is no arena.
};

/// The same with a type.
template <class T> class OutsidePtr {
public:
    OutsidePtr() = default;
    /// `make` gives a `std::shared_ptr` to a `T`, and is called outside the arena.
    template <class Make> static OutsidePtr from(Make make, std::size_t bytes = 0) {
        std::shared_ptr<T> made;
        {
            const auto outside = ArenaScope::outside();
            made = make();
        }
        OutsidePtr pointer;
        pointer.share_ = OutsideShare(std::move(made), bytes);
        return pointer;
    }

    T* get() const { return static_cast<T*>(const_cast<void*>(share_.get())); }
    T& operator*() const { return *get(); }
    T* operator->() const { return get(); }

private:
    OutsideShare share_;
};

/// A pointer that owns nothing, for what outlives the arena.
template <class T> std::shared_ptr<T> uncounted(T* object) {
    return {std::shared_ptr<void>(), object};
}

} // namespace detail
} // namespace septet
