#pragma once

#include <septet/polygon/model.hpp>

namespace septet {
class Entity;
}

// Where things stand.
namespace septet::level3d {

/// Radians about the upright that turn the front, +z, to that way.
float heading_of(glm::vec3 way);
/// Where a player who starts on a node looks. A model faces Blender's -y, but an empty is looked along its +y.
glm::vec3 view_from(glm::quat node, bool is_empty);
/// Turns a player and its camera that way, and stops it.
void face_player(Entity& player, glm::vec3 way);

/// Puts a character's entity upright and unscaled at the middle of its feet. Its picture and its children stay where
/// they are.
void stand_upright(Entity& entity);

} // namespace septet::level3d
