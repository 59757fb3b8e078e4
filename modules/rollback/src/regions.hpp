#pragma once

#include <cstddef>
#include <span>

namespace septet::rollback {

class Arena;

/// Takes memory from the system, and notes whose it is. It is at least `bytes` long. Throws `std::bad_alloc`.
std::span<std::byte> take_region(std::size_t bytes, Arena& owner);
void return_region(std::span<std::byte> region);
/// Null if the address is in no region. Any thread may ask at any time.
Arena* region_owner(const void* address);

/// Memory that is no arena's. Null if there is none.
void* system_allocate(std::size_t bytes, std::size_t alignment);
void system_free_aligned(void* memory);

} // namespace septet::rollback
