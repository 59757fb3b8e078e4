#pragma once

#include <septet/engine/math/vectors.hpp>

#include <type_traits>

namespace septet {

/// A parameter that takes a `glm::vec2`, a `glm::ivec2` or `{x, y}`. It stands beside an overload for a `glm::vec3`,
/// where a plain `glm::vec2` would make `{}` and `{xy, z}` ambiguous.
struct Point2D {
    template <class T> Point2D(glm::vec<2, T> point) : xy(point) {}
    template <class X, class Y>
        requires std::is_arithmetic_v<X> && std::is_arithmetic_v<Y>
    Point2D(X x, Y y) : xy(x, y) {}

    glm::vec2 xy;
};

} // namespace septet
