#pragma once

#include <septet/engine/scene/scene.hpp>

// Saved games: the session data, and what is remembered of persistent entities. docs/saves.md has the
// format. A slot's name is made of letters, digits, spaces, `-` and `_`.
namespace septet {

/// Session data: the version of the game's own saves.
struct SaveFormat {
    static constexpr Storage storage = Storage::transient;

    int version = 1;
    /// Called on an older save once for each version that it is behind, with the version that it has so far. It may
    /// edit the whole file.
    std::function<void(Value& save, int from_version)> migrate{};
};

/// Scene component: what `save_game` calls first, for a system that copies its entities' state to the session once a
/// step. Without it, a save would miss what has changed since.
struct BeforeSave {
    std::vector<std::function<void(Scene&)>> calls{};
};

/// Saves the progress of all the session's scenes, whichever scene it is given. Writes a temporary file, flushes it and
/// renames it, and keeps the last good save as a backup. Throws if writing fails, if session data has no `visit` and is
/// not transient, or if the slot holds a save from a newer version; the old save still loads then.
void save_game(Scene& scene, std::string_view slot);

/// Replaces the session's saved data with the slot's; the game should then start its scene afresh. False if there is no
/// such save. If the save is damaged, it loads the backup and warns. Throws, and changes nothing, if neither can be
/// read or the save is from a newer version.
bool load_game(Scene& scene, std::string_view slot);

/// Resets all that a save would hold.
void new_game(Scene& scene);

/// Throws what loading this text would, and changes nothing.
void check_save(Scene& scene, std::string_view text, std::string_view file);

/// The slots that hold a save, sorted.
std::vector<std::string> saved_games(const Scene& scene);
void delete_game(Scene& scene, std::string_view slot);

} // namespace septet
