#pragma once

#include <septet/engine/assets/sound.hpp>
#include <septet/pixel/sheet.hpp>

// What a game gets where it gives nothing of its own.
namespace septet::feedback {

/// The sheets that have a clip for each thing.
inline constexpr std::string_view placeholder_items = "topdown/items";
inline constexpr std::string_view placeholder_atlas = "survivors/atlas";

/// By its full name, which is also its path among the assets.
std::optional<pixel::Sheet> placeholder_sheet(std::string_view name);
std::vector<std::string> placeholder_sheet_names();
std::optional<Sound> placeholder_sound(std::string_view name);
std::vector<std::string> placeholder_sound_names();

/// So that a file can name a placeholder before anything has used it.
void add_placeholder_makers(Assets& assets);

} // namespace septet::feedback
