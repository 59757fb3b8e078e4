#pragma once

#include <cstddef>

// Weak, so that a game built with AddressSanitizer gets poisoning from an engine that was built without.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's own names
extern "C" [[gnu::weak]] void __asan_poison_memory_region(const volatile void* start, std::size_t bytes);
extern "C" [[gnu::weak]] void __asan_unpoison_memory_region(const volatile void* start, std::size_t bytes);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace septet::detail {

inline bool poisoning() {
    return __asan_poison_memory_region != nullptr;
}

/// Under AddressSanitizer, makes any use of the memory an error.
inline void poison(const void* start, std::size_t bytes) {
    if (poisoning()) [[unlikely]]
        __asan_poison_memory_region(start, bytes);
}

inline void unpoison(const void* start, std::size_t bytes) {
    if (poisoning()) [[unlikely]]
        __asan_unpoison_memory_region(start, bytes);
}

} // namespace septet::detail
