#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet {
class Scene;
}

// The pictures that a game has before it brings its own.
namespace septet::platformer::art {

/// The game's `sprites/NAME`, if it has one.
std::optional<std::string> file_for(Scene& scene, std::string_view name);
/// That file, or else the built-in sheet for one of the bundle's prefabs. Each `variant` has other colours.
Asset<pixel::Sheet> sheet_for(Scene& scene, std::string_view name, int variant = 0);

/// One frame for each character of `alphabet`.
Asset<pixel::Sheet> letters(Scene& scene);
inline constexpr std::string_view alphabet = "0123456789CLEAR!";
inline constexpr float letter_advance = 6;

/// So that a file can name a built-in sheet before anything has used it.
void add_built_in_art(Assets& assets);

} // namespace septet::platformer::art
