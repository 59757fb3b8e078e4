#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <vector>

namespace septet::bullet {

/// One wheel of a `Vehicle`: a ray down to the ground, with a spring and a tyre.
struct Wheel {
    glm::vec3 position{}; ///< The hub's position at rest, in the vehicle's local space.
    float radius = 0.35F;
    bool steers = false; ///< Whether the wheel steers. The handbrake locks the wheels that do not.
    bool driven = true;  ///< Whether the engine drives the wheel.

    // What the last step found.

    float rise = 0;      ///< Written by the system: how far the hub is above `position`.
    float angle = 0;     ///< Written by the system: how far the wheel has rolled, from -pi to pi.
    float spin = 0;      ///< Written by the system: the rolling speed in radians a second, positive forwards.
    float skid = 0;      ///< Written by the system: how fast the tyre slides, in metres a second. For sound and smoke.
    EntityId ground{};   ///< Written by the system: the entity under the wheel, or null in the air.
    glm::vec3 contact{}; ///< Written by the system: where the wheel last touched the ground, in world space.

    void visit(IVisitor& v);
};

/// A raycast vehicle: makes the entity's `Body` a car whose front is its local +z. It drives by the entity's `Intent`:
/// up in `move` is the throttle, down is the brake and then reverse, left and right steer, and `jump` is the handbrake.
/// No field depends on the body's mass. `Body3DSystem` moves it.
struct Vehicle {
    static constexpr std::size_t max_wheels = 32;

    /// Up to 32. An empty list is filled with four wheels under the collider: front left, front right, rear left and
    /// rear right. The front two steer.
    std::vector<Wheel> wheels{};
    float top_speed = 30;    ///< In metres a second.
    float reverse_speed = 8; ///< The top speed in reverse, in metres a second.
    float acceleration = 9;  ///< From rest, in metres a second squared. It falls to zero at the top speed.
    float braking = 14;      ///< The deceleration under the brake, in metres a second squared.
    float coasting = 1.5F;   ///< The deceleration with neither throttle nor brake.
    /// The steering angle at full lock. At speed, the wheels turn only as far as the tyres can grip.
    float max_steer = 0.6F;
    float steer_seconds = 0.2F; ///< The time that the wheels take from straight ahead to full lock.
    /// The most force that a tyre takes, as a multiple of its load, on ground with the default `friction` of 0.6. Grip
    /// scales with the square root of the ground's `friction`.
    float grip = 1.6F;
    float suspension_travel = 0.2F;    ///< How far a wheel can rise.
    float suspension_frequency = 1.6F; ///< Bounces a second. Higher is stiffer.
    float suspension_damping = 0.5F;   ///< At 1 the suspension does not bounce.
    /// How much the car leans in bends and dives under braking. At 1 it tips over as a real car would.
    float lean = 0.4F;

    // Stuns and slowing work through these.

    float speed_factor = 1; ///< For one step, then reset to 1: multiplies `top_speed` and `reverse_speed`.
    bool stunned = false;   ///< For one step, then cleared: the car ignores its `Intent`.

    // What the last step found.

    /// Written by the system: the forward speed over the ground, in metres a second. Negative in reverse.
    float speed = 0;
    float steer = 0; ///< Written by the system: the angle by which the wheels are turned to the right.

    void visit(IVisitor& v);
};

/// Keeps a child entity on a wheel of its parent's `Vehicle`. The child rises and steers with the wheel, and rolls
/// about its local x axis. Without a parent it does nothing.
struct WheelAttachment {
    int wheel = 0; ///< An index into `Vehicle::wheels`.

    void visit(IVisitor& v);
};

} // namespace septet::bullet
