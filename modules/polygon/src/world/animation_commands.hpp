#pragma once

namespace septet {
class Commands;
}

namespace septet::polygon {

void add_animation_commands(Commands& commands);

} // namespace septet::polygon
