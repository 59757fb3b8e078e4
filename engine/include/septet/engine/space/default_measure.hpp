#pragma once

#include <bit>
#include <cstdint>

namespace septet {

/// The default of a length or a speed, in a component that serves both 2D and 3D. `ISpace::measure` reads such a field.
struct DefaultMeasure {
    float pixels = 0;
    float metres = 0;

    /// The value that the field holds until it is set. If `pixels` is small enough to be a likely number of metres,
    /// this is the next float above it, so that a number which someone has typed is never taken for the default.
    constexpr float unset() const {
        return pixels > 150 ? pixels : std::bit_cast<float>(std::bit_cast<std::uint32_t>(pixels) + 1);
    }
};

} // namespace septet
