#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// Lets the player open a room, or type a friend's room code. When the room is full, the game starts again as an online
/// match. If the player backs out, the routine ends. The host chooses from two to `most_players` players; it throws
/// unless `most_players` is from 2 to 4. The game must link `net`, and a `StateStack` must run the scene.
Routine lobby_screen(Scene& scene, int most_players = 2);

/// A title's entry that opens `lobby_screen`. It is left out during an online match.
Entry online_entry(std::string label = "Online", int most_players = 2);

} // namespace septet::flow
