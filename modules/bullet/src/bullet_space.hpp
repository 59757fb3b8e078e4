#pragma once

#include <septet/engine/space/space.hpp>

namespace septet::bullet {

/// How this module answers the rules.
const ISpace& bullet_space();

} // namespace septet::bullet
