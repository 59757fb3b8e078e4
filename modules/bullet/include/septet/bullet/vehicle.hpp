#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <vector>

namespace septet::bullet {

/// A ray from a `Vehicle` down to the ground, with a spring and a tyre.
struct Wheel {
    glm::vec3 position{}; ///< Of its hub at rest, from the vehicle's position and along its own axes.
    float radius = 0.35F;
    bool steers = false; ///< The handbrake holds the wheels that do not.
    bool driven = true;

    // What the last step found.

    float rise = 0;      ///< The metres by which the ground has pushed it up from `position`.
    float angle = 0;     ///< The radians that it has rolled, from -pi to pi.
    float spin = 0;      ///< Radians a second, above zero when it rolls forwards.
    float skid = 0;      ///< The metres a second at which its tyre slides: for sound and smoke.
    EntityId ground{};   ///< Null in the air.
    glm::vec3 contact{}; ///< Where it last touched the ground, in the world.

    void visit(IVisitor& v);
};

/// Makes the entity's `Body` a car, whose front is its own +z. It drives as its `Intent` says: up in `move` is the
/// throttle, down the brake and then reverse, left and right steer, and `jump` is the handbrake. No field depends on
/// the body's mass. `Body3DSystem` moves it.
struct Vehicle {
    static constexpr std::size_t max_wheels = 32;

    /// If there are none, it is given four under the corners of its collider, of which the front two steer.
    std::vector<Wheel> wheels{};
    float top_speed = 30;       ///< Metres a second.
    float reverse_speed = 8;    ///< Metres a second.
    float acceleration = 9;     ///< Metres a second squared, from rest. It falls to nothing at the top speed.
    float braking = 14;         ///< Metres a second squared.
    float coasting = 1.5F;      ///< The same with neither throttle nor brake.
    float max_steer = 0.6F;     ///< Radians. At speed the wheels turn only as far as the tyres can follow.
    float steer_seconds = 0.2F; ///< From straight to full lock.
    /// The most force that a tyre takes, as a multiple of its load, on ground of the default `friction`.
    float grip = 1.6F;
    float suspension_travel = 0.2F;    ///< The metres that a wheel can rise.
    float suspension_frequency = 1.6F; ///< Bounces a second, from 0.5 to 3. More is stiffer.
    float suspension_damping = 0.5F;   ///< From 0 to 1, at which it does not bounce.
    /// How much it leans in bends and dives when it brakes, from 0 to 1, at which it tips over as a real car would.
    float lean = 0.4F;

    // For one step, and then cleared. Stuns and slowing work through these.

    float speed_factor = 1; ///< Scales `top_speed` and `reverse_speed`.
    bool stunned = false;   ///< It takes no notice of its `Intent`.

    // What the last step found.

    float speed = 0; ///< Metres a second along its front, over its ground.
    float steer = 0; ///< The radians by which the wheels are turned to the right.

    void visit(IVisitor& v);
};

/// Keeps a child on a wheel of its parent's `Vehicle`, where it rises, steers and rolls about its own x axis. With no
/// parent it does nothing.
struct WheelAttachment {
    int wheel = 0; ///< An index into `Vehicle::wheels`.

    void visit(IVisitor& v);
};

} // namespace septet::bullet
