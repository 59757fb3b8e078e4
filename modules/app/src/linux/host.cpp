#include "host.hpp"

#include <cstdio>

namespace septet::detail::host {

void start() {}

void tell_failure(const char* message) noexcept {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", message);
}

} // namespace septet::detail::host
