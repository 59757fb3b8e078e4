#pragma once

#include <septet/app/playtest.hpp>

namespace swarm::test {

septet::PlaytestOptions options_for(std::uint64_t seed);

/// Goes from the title menu on to the moor.
void begin_run(septet::Playtest& game);

/// Plays the run to its end by the actions that a player has: it shuns enemies, gathers gems, and takes whichever card
/// comes. True if it lives until dawn.
bool play_run(septet::Playtest& game);

} // namespace swarm::test
