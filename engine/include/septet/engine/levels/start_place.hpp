#pragma once

#include <septet/engine/data/storage.hpp>

#include <string>

namespace septet {

/// Session data: where `--map` and `--spawn` ask the game to start. The first map load uses it, and clears it.
struct StartPlace {
    static constexpr Storage storage = Storage::transient;

    std::string map{};   ///< A file, or `FILE#LEVEL`. If empty, the game chooses the map.
    std::string spawn{}; ///< The name of the map's object to start on.

    /// Whether a start place was asked for and has not been used yet. A game can then skip its title screen.
    bool wanted() const { return !map.empty() || !spawn.empty(); }
};

} // namespace septet
