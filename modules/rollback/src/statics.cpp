#include "statics.hpp"

#ifdef __linux__
#include <link.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's own names
extern "C" const void* const __data_start;
extern "C" const char _end;
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#endif

namespace septet::rollback {

Statics program_statics() {
    Statics statics;
#ifdef __linux__
    const auto bytes = reinterpret_cast<std::uintptr_t>(&_end) - reinterpret_cast<std::uintptr_t>(&__data_start);
    statics.words = {&__data_start, bytes / sizeof(void*)};
    const auto take_first = [](dl_phdr_info* program, std::size_t /*size*/, void* offset) {
        *static_cast<std::uintptr_t*>(offset) = program->dlpi_addr;
        return 1;
    };
    dl_iterate_phdr(take_first, &statics.load_offset);
#endif
    return statics;
}

} // namespace septet::rollback
