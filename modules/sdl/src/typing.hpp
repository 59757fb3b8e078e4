#pragma once

#include <septet/engine/input/text_edit.hpp>

#include <SDL.h>

#include <optional>

namespace septet::sdl {

/// What a key that goes down, or repeats, does to a text. A paste has the clipboard's text.
std::optional<TextEdit> edit_of(const SDL_KeyboardEvent& key);

} // namespace septet::sdl
