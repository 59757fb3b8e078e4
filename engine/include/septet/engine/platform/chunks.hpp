#pragma once

#include <septet/engine/platform/executor.hpp>

#include <cstdint>

// Work is cut into chunks that do not depend on the number of threads. Each writes only to memory of its own, and what
// they leave is read in chunk order; so there are no locks, and any number of threads gives the same bytes.
namespace septet {

inline constexpr std::uint32_t chunk_size = 512;

constexpr std::size_t chunks_for(std::size_t count) {
    return (count + chunk_size - 1) / chunk_size;
}

/// Calls `work(chunk)` for every chunk. If some throw, the rest still run, and the first chunk's error is passed on.
void each_chunk(IExecutor& executor, std::size_t chunks, FunctionRef<void(std::size_t)> work);
/// As `each_chunk`, but calls `work(first, end)` for each chunk of the indices from 0 up to `count`.
void each_range(IExecutor& executor, std::size_t count, FunctionRef<void(std::uint32_t, std::uint32_t)> work);

} // namespace septet
