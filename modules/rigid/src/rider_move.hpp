#pragma once

#include "outline.hpp"

// How one rider, which is an entity with motion's Body and Collider, moves among the rigid bodies near it. Its moves
// are cut short at their outlines, so it handles as it does on tiles; what that does to a body is given to it as a
// force.
namespace septet::rigid {

/// A rigid body that is near a rider.
struct Neighbour {
    Entity* rider;
    Entity* rigid;
    Outline outline;
};

/// A rider on its feet.
struct Footing {
    EntityId rider;
    EntityId ground{}; ///< Null unless that is a rigid body.
    glm::vec2 local{}; ///< The point under its feet, in the ground's own terms.
    glm::vec2 point{}; ///< The same in the world, before the bodies move.
};

/// Only these weigh, push and stand in a body's way. A dropped coin just lies on it.
bool is_character(const Entity& rider);

/// Before the bodies move: goes over the rider's move in this step again. `before` is null if it was in the air. Gives
/// none if it ends up there, or is seen from the top.
std::optional<Footing> redo_move(std::span<const Neighbour> near, const Footing* before);
/// After they have moved: takes the rider along with its ground, and out of what has come into it.
void follow_bodies(std::span<const Neighbour> near, const Footing* footing);

} // namespace septet::rigid
