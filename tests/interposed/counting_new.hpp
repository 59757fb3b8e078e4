#pragma once

#include <cstddef>

namespace septet::test {

/// How often this program has called `operator new`, on any thread.
std::size_t allocations();

} // namespace septet::test
