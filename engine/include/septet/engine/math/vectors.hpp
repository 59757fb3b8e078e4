#pragma once

#include <glm/common.hpp>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace septet {

/// The same direction at length one; zero stays zero.
template <glm::length_t N> glm::vec<N, float> direction_of(glm::vec<N, float> v) {
    const float length = glm::length(v);
    return length > 0 ? v / length : v;
}

/// The same direction, at most `longest` long.
template <glm::length_t N> glm::vec<N, float> clamp_length(glm::vec<N, float> v, float longest) {
    const float length = glm::length(v);
    return length > longest ? v * (longest / length) : v;
}

/// Turned clockwise on a screen whose y points down.
inline glm::vec2 rotated(glm::vec2 v, float radians) {
    return radians == 0 ? v : v * std::cos(radians) + glm::vec2(-v.y, v.x) * std::sin(radians);
}

/// The 2D cross product: above zero if `b` is clockwise of `a` on a screen whose y points down.
inline float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// `from` moved towards `to` by at most `step`, never past it.
inline float approach(float from, float to, float step) {
    return from < to ? glm::min(from + step, to) : glm::max(from - step, to);
}

template <glm::length_t N> glm::vec<N, float> approach(glm::vec<N, float> from, glm::vec<N, float> to, float step) {
    return glm::distance(from, to) <= step ? to : from + direction_of(to - from) * step;
}

} // namespace septet
