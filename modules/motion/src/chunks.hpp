#pragma once

#include <septet/engine/platform/executor.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

// Work is cut into chunks that do not depend on the number of threads. Each writes only to memory of its own, and what
// they leave is read in chunk order; so there are no locks, and any number of threads gives the same bytes.
namespace septet::motion {

inline constexpr std::uint32_t chunk_size = 512;
/// Keeps what neighbouring chunks write out of each other's cache lines.
inline constexpr std::size_t cache_line = 64;

constexpr std::size_t chunks_for(std::size_t count) {
    return (count + chunk_size - 1) / chunk_size;
}

/// Calls `work(chunk)` for every chunk. If some throw, the rest still run, and the first chunk's error is passed on.
void each_chunk(IExecutor& executor, std::size_t chunks, FunctionRef<void(std::size_t)> work);
/// The same as `work(first, end)`, over 0 to `count`.
void each_range(IExecutor& executor, std::size_t count, FunctionRef<void(std::uint32_t, std::uint32_t)> work);

/// Makes it at least so long, with room to spare, so that a count that wavers allocates nothing.
template <class T> void make_room(std::vector<T>& list, std::size_t count) {
    if (count > list.capacity()) list.reserve(2 * count);
    if (count > list.size()) list.resize(count);
}

/// The same for chunks that own memory: the spare ones are made at once too.
template <class T> void make_chunks(std::vector<T>& chunks, std::size_t count) {
    if (count > chunks.size()) chunks.resize(count + count / 4 + 1);
}

/// A list that has room from the start.
template <class T> std::vector<T> with_room(std::size_t count) {
    std::vector<T> list;
    list.reserve(count);
    return list;
}

} // namespace septet::motion
