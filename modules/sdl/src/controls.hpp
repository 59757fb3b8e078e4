#pragma once

#include <septet/engine/input/controls.hpp>

#include <optional>

// The engine's names for SDL's keys, buttons and axes; empty where it has none.
namespace septet::sdl {

std::optional<Key> key_of(int scancode);
std::optional<MouseButton> mouse_button_of(int button);
std::optional<PadButton> pad_button_of(int button);
std::optional<PadAxis> pad_axis_of(int axis);

} // namespace septet::sdl
