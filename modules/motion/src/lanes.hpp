#pragma once

#include <septet/engine/math/vectors.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

// Four numbers at once, in the vector types that GCC and Clang give on every processor. Each operation rounds as the
// plain one does. A comparison gives -1 in the lanes where it holds, and 0 in the rest.
namespace septet::motion::lanes {

inline constexpr std::uint32_t width = 4;

using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Words [[gnu::vector_size(16)]] = std::uint32_t;

/// These may read past the last element that is wanted, so arrays have `width` more.
inline Floats load(const float* from) {
    Floats value;
    std::memcpy(&value, from, sizeof value);
    return value;
}
inline Words load(const std::uint32_t* from) {
    Words value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

inline Floats all(float value) {
    return Floats{value, value, value, value};
}
inline Floats join(glm::vec2 first, glm::vec2 second) {
    return Floats{first.x, first.y, second.x, second.y};
}
/// `first` and the three numbers after it.
inline Ints counting_from(std::uint32_t first) {
    return reinterpret_cast<Ints>(Words{0, 1, 2, 3} + first);
}

/// Turns four of (a, b, c, d) into four a's, four b's, and so on.
inline std::array<Floats, 4> transposed(const Floats* rows) {
    const Floats ab_first = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    const Floats cd_first = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    const Floats ab_last = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    const Floats cd_last = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    return {
        __builtin_shufflevector(ab_first, ab_last, 0, 1, 4, 5), __builtin_shufflevector(ab_first, ab_last, 2, 3, 6, 7),
        __builtin_shufflevector(cd_first, cd_last, 0, 1, 4, 5), __builtin_shufflevector(cd_first, cd_last, 2, 3, 6, 7)};
}

/// Where `value` is NaN, these give `limit`.
inline Floats at_least(Floats value, Floats limit) {
    return value > limit ? value : limit;
}
inline Floats at_most(Floats value, Floats limit) {
    return value < limit ? value : limit;
}

/// Towards zero.
inline Ints truncate(Floats value) {
    return __builtin_convertvector(value, Ints);
}
/// With wrapping.
inline std::int32_t total(Words value) {
    return static_cast<std::int32_t>(value[0] + value[1] + value[2] + value[3]);
}

/// Calls `fn(lane)` for each of the `bits`.
template <class Fn> void each_bit(unsigned bits, Fn&& fn) {
    for (; bits != 0; bits &= bits - 1) fn(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

// The portable forms of these two compile to a lane at a time.

inline Floats square_root(Floats value) {
#ifdef __SSE2__
    return _mm_sqrt_ps(value);
#else
    return Floats{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}

/// One bit for each lane of a comparison.
inline unsigned bits(Ints truth) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<Floats>(truth)));
#else
    return static_cast<unsigned>((truth[0] & 1) | (truth[1] & 2) | (truth[2] & 4) | (truth[3] & 8));
#endif
}

} // namespace septet::motion::lanes
