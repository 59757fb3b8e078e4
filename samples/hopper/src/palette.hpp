#pragma once

#include <septet/engine/math/color.hpp>

// The colours of art/canvas.py that the code draws with.
namespace hopper::palette {

inline constexpr auto ink = septet::Color::rgb(0x241b35);
inline constexpr auto plum = septet::Color::rgb(0x3b2740);
inline constexpr auto wood = septet::Color::rgb(0xd69c6b);
inline constexpr auto cream = septet::Color::rgb(0xfff0c9);
inline constexpr auto gold = septet::Color::rgb(0xffd34e);
inline constexpr auto red = septet::Color::rgb(0xe8505b);
inline constexpr auto leaf = septet::Color::rgb(0x94d65a);
inline constexpr auto blue = septet::Color::rgb(0x4a86d6);

} // namespace hopper::palette
