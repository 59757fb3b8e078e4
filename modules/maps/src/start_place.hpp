#pragma once

#include "library.hpp"

#include <septet/engine/levels/start_place.hpp>

namespace septet::maps {

/// The level that `--map` and `--spawn` ask for, where the game would have loaded `level` of `file`.
Destination find_start(Scene& scene, const StartPlace& place, std::string_view file, std::string_view level);

} // namespace septet::maps
