#pragma once

#include <septet/bullet/vehicle.hpp>

namespace septet {
class RenderContext;
class Scene;
} // namespace septet

// Bullet's btRaycastVehicle is not used: it takes all ground for one fixed body, which every scene of the process
// shares and writes to, and so cannot drive on what moves.
namespace septet::bullet {

class World;

/// Before Bullet's step: gives each vehicle's body the forces of its wheels.
void drive_vehicles(Scene& scene, World& world);
/// After it: places each child that has a `WheelAttachment`.
void place_wheels(Scene& scene);
void draw_wheels(const Scene& scene, RenderContext& context);

} // namespace septet::bullet
