#pragma once

#include <cstdint>

namespace septet {

/// How a change is spread over time. `in` starts slowly, `out` ends slowly; `back` and `elastic` overshoot.
enum class Ease : std::uint8_t {
    linear,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_sine,
    out_sine,
    in_out_sine,
    in_back,
    out_back,
    in_out_back,
    in_elastic,
    out_elastic,
    in_out_elastic,
    in_bounce,
    out_bounce,
    in_out_bounce,
};

/// The progress at time `t`: exactly 0 up to t = 0, and exactly 1 from t = 1 on.
float ease(Ease curve, float t);

} // namespace septet
