#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace septet::detail {

/// A recording that is always ready to be written, even by a signal handler, which can format and allocate nothing.
struct Journal {
    std::string lines;                    ///< All but the last, which is `FRAMES end`.
    std::atomic<std::uint64_t> frames{0}; ///< With the step that is being made.
};

} // namespace septet::detail
