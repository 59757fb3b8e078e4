#pragma once

#include <septet/engine/math/color.hpp>

#include <array>
#include <cmath>

// Light adds and multiplies in linear terms, while colours are stored as sRGB.
namespace septet::drawing {

inline glm::vec4 to_light(Color color) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            const float stored = static_cast<float>(i) / 255;
            values[i] = stored <= 0.04045F ? stored / 12.92F : std::pow((stored + 0.055F) / 1.055F, 2.4F);
        }
        return values;
    }();
    return {table[color.r], table[color.g], table[color.b], static_cast<float>(color.a) / 255};
}

inline Color from_light(glm::vec4 light) {
    for (int i = 0; i < 3; ++i) {
        light[i] = light[i] > 0.0031308F ? 1.055F * std::pow(light[i], 1 / 2.4F) - 0.055F : light[i] * 12.92F;
    }
    return Color::from_floats(light);
}

} // namespace septet::drawing
