#pragma once

#include <septet/ui/text.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace septet::ui {

/// Where the copies that make an edge go, in pixels.
inline std::span<const glm::vec2> edge_offsets(Edge edge) {
    static constexpr std::array<glm::vec2, 8> around{
        {{1, 1}, {0, 1}, {1, 0}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return std::span(around).first(edge == Edge::outlined ? 8 : edge == Edge::dropped ? 1 : 0);
}

/// From 0 to 1, also for NaN.
inline float unit_range(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

} // namespace septet::ui
