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

/// Scene component.
struct MenuSettings {
    std::string save_slot{};      ///< Where the pause menu and checkpoints save. By default `SaveSlots::current`.
    bool ask_to_continue = false; ///< After a game over, a menu offers to continue or quit. Otherwise it restarts.
    float game_over_seconds = 1;  ///< How long "Game over" stands before either.

    void visit(IVisitor& v);
};

/// Session data, which the title sets.
struct SaveSlots {
    static constexpr Storage storage = Storage::transient;

    std::vector<std::string> names{};
    std::string current{}; ///< The one that is being played. Empty if none has been chosen.
};

/// That of the scene's `MenuSettings`, or else the session's current one. Empty if there is none.
const std::string& save_slot_of(const Scene& scene);

/// Saves to the scene's slot, if it has one, and shows a notice of how that went. A failure is also a warning.
void save_and_tell(Scene& scene);

/// Loads the map where the session's players last were, as after `load_game`, or if there is none, `first_map`.
void start_or_continue(Scene& scene, std::string_view first_map);

} // namespace septet::flow
