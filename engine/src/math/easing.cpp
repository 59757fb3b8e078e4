#include <septet/engine/math/easing.hpp>

#include <cmath>
#include <numbers>

namespace septet {
namespace {

enum class Curve : std::uint8_t { quad, cubic, sine, back, elastic, bounce };

/// Four arcs of a ball that loses half its speed at each landing.
float bounce_out(float t) {
    constexpr float span = 2.75F;
    const float x = t * span;
    const auto arc = [x](float middle, float half_width) {
        return 1 - half_width * half_width + (x - middle) * (x - middle);
    };
    if (x < 1) return arc(0, 1);
    if (x < 2) return arc(1.5F, 0.5F);
    return x < 2.5F ? arc(2.25F, 0.25F) : arc(2.625F, 0.125F);
}

float ease_in(Curve curve, float t) {
    constexpr float pi = std::numbers::pi_v<float>;
    constexpr float tenth_overshoot = 1.70158F;
    switch (curve) {
    case Curve::quad: return t * t;
    case Curve::cubic: return t * t * t;
    case Curve::sine: return 1 - std::cos(t * pi / 2);
    case Curve::back: return t * t * (t + tenth_overshoot * (t - 1));
    case Curve::elastic: return std::exp2(10 * (t - 1)) * std::cos((t - 1) * 2 * pi / 0.3F);
    case Curve::bounce: return 1 - bounce_out(1 - t);
    }
    return t;
}

} // namespace

float ease(Ease curve, float t) {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    if (curve == Ease::linear) return t;
    // After `linear`, Ease lists each curve as in, out and in-out.
    const int index = static_cast<int>(curve) - 1;
    const auto shape = static_cast<Curve>(index / 3);
    switch (index % 3) {
    case 0: return ease_in(shape, t);
    case 1: return 1 - ease_in(shape, 1 - t);
    default: return t < 0.5F ? ease_in(shape, 2 * t) / 2 : 1 - ease_in(shape, 2 - 2 * t) / 2;
    }
}

} // namespace septet
