#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace septet::rollback {

/// While it lives, it lists the blocks of the ordinary heap that this thread takes in no `ArenaScope`, and still has.
class HeapWatch {
public:
    HeapWatch();
    HeapWatch(const HeapWatch&) = delete;
    HeapWatch& operator=(const HeapWatch&) = delete;
    ~HeapWatch();

    bool contains(std::uintptr_t address) const;

    /// For `new` and `delete`.
    static void note_taken(const void* block, std::size_t bytes);
    static void note_freed(const void* block);

private:
    std::map<std::uintptr_t, std::size_t> blocks_;
    HeapWatch* next_;
};

} // namespace septet::rollback
