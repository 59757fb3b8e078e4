#pragma once

#include <septet/engine/assets/sound.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet {
class Scene;
}

// What a game gets where it gives nothing of its own.
namespace septet::topdown {

std::optional<pixel::Sheet> built_in_sheet(std::string_view name);
std::vector<std::string> built_in_sheet_names();
std::optional<Sound> built_in_sound(std::string_view name);
std::vector<std::string> built_in_sound_names();

/// Whether the game has a file for `find_sheet` to find.
bool has_own_sheet(const Scene& scene, std::string_view name);

/// Each also reads the game's file, if there is one.
/// So that a file can name a built-in sheet or sound before anything has used it.
void add_built_in_assets(Assets& assets);

void define_items(Scene& scene);
void define_cues(Scene& scene);

void add_character_prefabs(Scene& scene);
void add_prop_prefabs(Scene& scene);
void add_weapon_prefabs(Scene& scene);

} // namespace septet::topdown
