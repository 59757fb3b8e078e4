#pragma once

#include "library.hpp"

#include <septet/engine/scene/scene.hpp>

// Bringing the players into a level.
namespace septet::maps {

/// Where in a level the players come in. With neither, where the level has them.
struct Arrival {
    std::string spawn{};
    std::optional<glm::vec3> position{};
    bool needs_player = false; ///< If there is none, one is spawned.
    bool stay = false;         ///< It is the same level, read again, and they stay where they are.
};

/// `load`, once the level is found.
void change_level(Scene& scene, const Destination& to, Arrival arrival);

/// Moves the players within the level that is loaded.
void warp_within_level(Scene& scene, Arrival arrival);

/// The players that are not terminated, by index.
std::vector<Entity*> living_players(Scene& scene);

} // namespace septet::maps
