#include <septet/engine/platform/snapshots.hpp>

#include <cstdlib>
#include <new>

namespace septet {
namespace {

constinit const detail::IRollback* the_rollback = nullptr;
constinit thread_local detail::IArena* thread_arena = nullptr;
constinit thread_local int open_arena_scopes = 0;

} // namespace

ArenaScope::ArenaScope(detail::IArena* arena) : before_(std::exchange(thread_arena, arena)) {
    ++open_arena_scopes;
}

ArenaScope::~ArenaScope() {
    thread_arena = before_;
    --open_arena_scopes;
}

std::uint64_t restore_count() {
    return thread_arena != nullptr ? thread_arena->restore_count() : 0;
}

namespace detail {

const IRollback* linked_rollback() {
    return the_rollback;
}

void link_rollback(const IRollback& rollback) {
    the_rollback = &rollback;
}

IArena* current_arena() {
    return thread_arena;
}

IArena* arena_of(const void* address) {
    return the_rollback != nullptr ? the_rollback->arena_of(address) : nullptr;
}

bool in_arena_scope() {
    return open_arena_scopes > 0;
}

void* arena_malloc(std::size_t bytes) {
    return thread_arena != nullptr ? ::operator new(bytes, std::nothrow) : std::malloc(bytes);
}

void arena_free(void* memory) {
    arena_of(memory) != nullptr ? ::operator delete(memory) : std::free(memory);
}

OutsideShare::OutsideShare(std::shared_ptr<const void> object, std::size_t bytes)
    : object_(object.get()), arena_(object ? thread_arena : nullptr) {
    if (arena_ != nullptr) {
        arena_->hold(std::move(object), bytes);
    } else {
        owner_ = std::move(object);
    }
}

OutsideShare& OutsideShare::operator=(OutsideShare other) noexcept {
    std::swap(object_, other.object_);
    std::swap(arena_, other.arena_);
    owner_.swap(other.owner_);
    return *this;
}

OutsideShare::~OutsideShare() {
    if (arena_ != nullptr) arena_->let_go(object_);
}

std::shared_ptr<const void> OutsideShare::owner() const {
    return arena_ != nullptr ? arena_->owner_of(object_) : owner_;
}

} // namespace detail
} // namespace septet
