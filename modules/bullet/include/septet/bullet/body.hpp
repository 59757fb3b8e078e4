#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// Scene component: gravity and solver settings for 3D physics.
struct BulletSettings {
    glm::vec3 gravity{0, -9.81F, 0}; ///< In metres a second squared.
    int substeps = 1;    ///< Physics steps in each game step. More make tall stacks and long chains stiffer.
    int iterations = 10; ///< Solver iterations in each substep. More make stacks and chains stiffer.
    /// Touching bodies fall asleep after two seconds below this speed, in metres a second and radians a second. With 0,
    /// no body sleeps.
    float sleep_speed = 0.1F;

    bool operator==(const BulletSettings&) const = default;
    void visit(IVisitor& v);
};

/// A set of the world's axes, such as `{.z = true}`.
struct Axes {
    bool x = false;
    bool y = false;
    bool z = false;

    bool operator==(const Axes&) const = default;
    void visit(IVisitor& v);
};

/// A 3D rigid body: makes the entity fall, tumble and bounce, by writing its position and `Orientation`. You may change
/// any field, the position or the `Orientation` at any time, which wakes the body. An entity that never had a
/// `Collider` is given a box of its `Scale`. While the entity has no collider, it stays where it is.
struct Body {
    float mass = 1;               ///< In kilograms.
    glm::vec3 velocity{};         ///< The velocity of the centre of mass, in metres a second along the world's axes.
    glm::vec3 angular_velocity{}; ///< The spin, in radians a second, anticlockwise about this axis in world space.
    /// If set, the body moves by its velocities alone, and pushes and carries like a `Solid`. Nothing stops, pulls or
    /// pushes it.
    bool kinematic = false;
    /// The collision layers that stop the body. Two bodies collide only if each is blocked by the other's layer.
    Layers blocked_by = layer::any;
    float gravity_scale = 1; ///< Multiplies gravity for this body.
    float damping = 0;       ///< The share of its speed that the body loses each second.
    /// The share of its spin that the body loses each second. A ball needs some to stop rolling.
    float angular_damping = 0;
    bool upright = false; ///< If set, collisions and forces turn the body only about the y axis.
    /// Continuous collision detection: a fast body is swept along its path, so it cannot pass through a thin wall.
    bool continuous = true;
    Axes locked{};         ///< The world's axes along which the centre of mass does not move.
    Axes angular_locked{}; ///< The world's axes about which the body does not turn.

    // Add to these, also on an entity that was just spawned. Each acts at the centre of mass.

    glm::vec3 force{};           ///< A force in newtons, applied in the next step and then cleared.
    glm::vec3 torque{};          ///< A torque in newton metres, applied in the next step and then cleared.
    glm::vec3 impulse{};         ///< An impulse in newton seconds, applied in the next step and then cleared.
    glm::vec3 angular_impulse{}; ///< In newton metre seconds, applied in the next step and then cleared.

    bool asleep = false; ///< Written by the system: the body is at rest, and is not simulated until something wakes it.
    /// Freezes the body for one step, also in the air, and is then cleared. The body keeps its velocities.
    bool held = false;

    bool operator==(const Body&) const = default;
    void visit(IVisitor& v);
};

/// Applies a force at a point in world space, by adding to the `force` and `torque` of the entity's `Body`. Throws if
/// the entity has no `Body`.
void apply_force(Entity& entity, glm::vec3 force, glm::vec3 at);
/// Like `apply_force`, but adds to the body's `impulse` and `angular_impulse`.
void apply_impulse(Entity& entity, glm::vec3 impulse, glm::vec3 at);

/// Copies changed components into Bullet's world, steps that world, and copies the results back. A value that is not
/// finite or is out of range throws an error that names the entity and the field. `debug_draw` shows colliders,
/// triggers, joints, wheels and contacts.
/// Gather: adds new colliders, so that queries find them.
/// Physics: reads Collider, Solid, BulletSettings and a vehicle's Intent; writes Body, Joint, Vehicle, Orientation and
/// the positions of bodies that are awake; emits JointBroke.
class Body3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void physics(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::bullet
