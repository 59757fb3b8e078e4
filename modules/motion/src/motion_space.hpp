#pragma once

#include <septet/engine/space/space.hpp>

namespace septet::motion {

/// How this module answers the rules.
const ISpace& motion_space();

} // namespace septet::motion
