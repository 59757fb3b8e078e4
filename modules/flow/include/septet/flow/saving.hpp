#pragma once

#include <string>
#include <string_view>

namespace septet {
class IVisitor;
class Scene;
} // namespace septet

namespace septet::flow {

/// Scene component.
struct MenuSettings {
    std::string save_slot{};      ///< If not empty, the pause menu and checkpoints save to it.
    bool ask_to_continue = false; ///< After a game over, a menu offers to continue or quit. Otherwise it restarts.
    float game_over_seconds = 1;  ///< How long "Game over" stands before either.

    void visit(IVisitor& v);
};

/// Saves to the scene's slot, if it has one, and shows a notice of how that went.
void save_and_tell(Scene& scene);

/// Loads the map where the session's players last were, as after `load_game`, or if there is none, `first_map`.
void start_or_continue(Scene& scene, std::string_view first_map);

} // namespace septet::flow
