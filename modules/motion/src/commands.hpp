#pragma once

#include <septet/engine/scripting/commands.hpp>

namespace septet::motion {

/// What scripts can ask of this module, and its events by name.
void add_commands(Commands& commands);

} // namespace septet::motion
