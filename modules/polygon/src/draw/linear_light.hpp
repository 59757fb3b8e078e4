#pragma once

#include <septet/engine/math/color.hpp>

#include <array>
#include <cmath>

namespace septet::polygon {

/// The most light that a 16-bit float is given.
inline constexpr float brightest_half_float = 60000;

/// From sRGB. Alpha stays as it is.
inline glm::vec4 in_linear_light(Color color) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> levels{};
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const float c = static_cast<float>(level) / 255;
            levels[level] = c < 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
        }
        return levels;
    }();
    return {table[color.r], table[color.g], table[color.b], color.to_floats().a};
}

} // namespace septet::polygon
