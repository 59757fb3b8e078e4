#pragma once

#include <septet/flow/screens.hpp>

namespace septet::flow {

/// Lets the player open a room, or type a friend's code. When the room is full, the game starts again as an online
/// match; if the player backs out, this returns. The host chooses from two to `most_players`, which is at most four.
/// The game must link `net`, and a `StateStack` must run it.
Routine lobby_screen(Scene& scene, int most_players = 2);

/// For a title: shows that. It is not offered during a match.
Entry online_entry(std::string label = "Online", int most_players = 2);

} // namespace septet::flow
