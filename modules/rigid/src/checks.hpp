#pragma once

#include "outline.hpp"

// Each throws an Error that names the entity, the field and its range. What passes is within Bullet's own limits.
namespace septet::rigid {

/// Enough for an `Outline`.
void check_shape(const Entity& entity, const Body& body);
/// Also its pose, and the components that cannot be beside it.
void check(const Entity& entity, const Body& body);
void check(const Entity& entity, const Joint& joint);
void check(const Entity& entity, const Rope& rope);
void check(const RigidSettings& settings, const motion::MotionSettings& motion);

} // namespace septet::rigid
