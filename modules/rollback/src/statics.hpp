#pragma once

#include <cstdint>
#include <span>

namespace septet::rollback {

/// The program's own static and global variables. Empty where they cannot be searched for pointers.
struct Statics {
    std::span<const void* const> words;
    std::uintptr_t load_offset = 0; ///< What their addresses have more than in the program's file.
};

Statics program_statics();

} // namespace septet::rollback
