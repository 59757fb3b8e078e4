#pragma once

#include <septet/engine/data/storage.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace septet {
class IVisitor;
class Scene;
} // namespace septet

namespace septet::flow {

/// Scene component: where the scene saves, and what happens after a game over.
struct MenuSettings {
    /// The slot that the pause menu and checkpoints save to. If it is empty, they use the slot that was chosen at the
    /// title.
    std::string save_slot{};
    /// Whether a menu offers to continue or quit after a game over. Otherwise the game restarts by itself.
    bool ask_to_continue = false;
    float game_over_seconds = 1; ///< How long "Game over" is shown before the restart or the menu.

    void visit(IVisitor& v);
};

/// Session data: the game's save slots. The title screen sets it.
struct SaveSlots {
    static constexpr Storage storage = Storage::transient;

    std::vector<std::string> names{}; ///< From `Title::save_slots`.
    std::string current{};            ///< The slot that is being played. Empty if none has been chosen.
};

/// The slot that the scene saves to: `MenuSettings::save_slot`, or else `SaveSlots::current`. Empty if there is none.
const std::string& save_slot_of(const Scene& scene);

/// Saves to the scene's slot, and shows a notice that says whether it worked. A failure also gives a warning. Does
/// nothing if the scene has no slot.
void save_and_tell(Scene& scene);

/// Loads the map that the session's players were last in, as after `load_game`. In a new game it loads `first_map`.
void start_or_continue(Scene& scene, std::string_view first_map);

} // namespace septet::flow
