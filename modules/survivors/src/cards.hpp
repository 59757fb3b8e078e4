#pragma once

#include "pictures.hpp"

#include <septet/engine/routines/task.hpp>

namespace septet::survivors {

struct Card {
    std::string title;
    std::string text;
    feedback::Picture picture;
    int taken; ///< How often, so far.
    int times;
    bool new_weapon;
};

/// Cards side by side, of which a player picks one.
struct Hand {
    std::string heading{};
    std::vector<Card> cards{};
    std::optional<int> player{}; ///< By default anyone.
    int selected = 0;
};

/// Runs in a state of its own, and leaves the choice in `selected`.
Routine pick_a_card(Scene& overlay, Hand& hand);

} // namespace septet::survivors
