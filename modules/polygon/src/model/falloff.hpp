#pragma once

namespace septet::polygon {

/// The usual falloff of a light, `(1 - f)² / (1 + 12 f)` where `f` is the square of the distance over the range, stays
/// near this number over `f` from a fifth to two thirds of the range.
inline constexpr float inverse_square_fit = 0.03F;

} // namespace septet::polygon
