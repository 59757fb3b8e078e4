#pragma once

#include <septet/engine/data/storage.hpp>

#include <string>

namespace septet {

/// Session data: where `--map` and `--spawn` ask the game to start. The first map to be loaded takes it, and clears it.
struct StartPlace {
    static constexpr Storage storage = Storage::transient;

    std::string map{};   ///< A file, or `FILE#LEVEL`. Empty is the game's own choice.
    std::string spawn{}; ///< The name of an object.

    /// Whether a place is asked for and not yet taken, so that a game can skip its title.
    bool wanted() const { return !map.empty() || !spawn.empty(); }
};

} // namespace septet
