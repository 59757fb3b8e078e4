#pragma once

#include <septet/engine.hpp>

namespace vault {

/// From the title screen on.
septet::StateSetup game();

} // namespace vault
