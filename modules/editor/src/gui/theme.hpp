#pragma once

#include <septet/engine/math/color.hpp>

namespace septet::editor {

namespace palette {
inline constexpr Color window = Color::rgb(0x121119);
inline constexpr Color pane = Color::rgb(0x1d1c28);
inline constexpr Color control = Color::rgb(0x2d2b3d);
inline constexpr Color hovered = Color::rgb(0x413e59);
inline constexpr Color chosen = Color::rgb(0x4b4a8c);
inline constexpr Color text = Color::rgb(0xe4e2ee);
inline constexpr Color faint = Color::rgb(0x918ea8);
inline constexpr Color accent = Color::rgb(0xffc857);
inline constexpr Color error = Color::rgb(0xff8577);
} // namespace palette

/// To the current context.
void apply_theme();

} // namespace septet::editor
