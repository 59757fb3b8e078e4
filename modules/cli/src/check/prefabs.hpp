#pragma once

#include <septet/engine/scene/scene.hpp>

// The checks that run the kits' prefabs.
namespace septet::cli {

/// What the command line tells of the game whose files are checked.
struct Game {
    std::string kit{};              ///< Empty to choose one for each map.
    std::vector<std::string> own{}; ///< The names that its code defines.
};

/// These stand in for a game's own, unless the name is taken. The component takes any fields.
void add_empty_prefab(Scene& scene, const std::string& name);
void add_open_component(Scene& scene, const std::string& name);
/// Adds an empty prefab for each of any kit.
void add_names_of_all_kits(Scene& scene);

/// Loads each level as the game would, and gives its warnings to `services`. Throws a line for each error.
void check_map(const Services& services, const std::string& file, const Game& game);

/// Spawns each prefab of a file that loads, for the warnings about its arguments.
void check_prefab_arguments(const Services& services, const std::string& file, const Game& game);

} // namespace septet::cli
