#pragma once

#include <support/process.hpp>
#include <support/test.hpp>
#include <tumble.hpp>

#include <septet/app.hpp>

namespace tumble::test {

/// Plays from the title on, by reading the scene and pressing the keys that a player would. It leaves the camera alone,
/// so up is -z. Each deed throws if it takes too long.
class Bot {
public:
    Bot();

    septet::Entity& hero() { return *game.scene().find_named("hero"); }
    const Score& score() { return game.scene().singleton<Score>(); }
    bool has_won();

    void wait_for(std::string_view what, septet::FunctionRef<bool()> done);
    /// Each in a straight line, and comes to a stop.
    void walk_to_x(float x);
    void walk_to_z(float z);
    /// Jumps while running along -z, and stops at `z`.
    void leap_to_z(float z);

    septet::Playtest game;
};

/// From the start to the star, with room for error at every turn.
void play_all(Bot& bot);

} // namespace tumble::test
