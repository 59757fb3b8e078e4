#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace septet::polygon {

/// A hash of what is drawn, to find it again or to tell that it has changed.
struct Stamp {
    void add(std::uint64_t bits) {
        value = (value ^ bits) * 0x9E3779B97F4A7C15U;
        value ^= value >> 32U;
    }
    void add_address(const void* address) { add(std::bit_cast<std::uintptr_t>(address)); }
    void add_number(float number) { add(std::bit_cast<std::uint32_t>(number + 0.0F)); } // -0 is 0
    /// For a type that is made of 32-bit words, with no padding.
    template <class T> void add_words(const T& item) {
        for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(item)) add(word);
    }

    std::uint64_t value = 1;
};

} // namespace septet::polygon
