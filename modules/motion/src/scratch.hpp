#pragma once

#include <septet/engine/platform/chunks.hpp>

#include <algorithm>
#include <vector>

// Memory that each step reuses.
namespace septet::motion {

/// Keeps what neighbouring chunks write out of each other's cache lines.
inline constexpr std::size_t cache_line = 64;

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
