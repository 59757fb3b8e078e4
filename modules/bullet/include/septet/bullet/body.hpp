#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// Scene component.
struct BulletSettings {
    glm::vec3 gravity{0, -9.81F, 0}; ///< Metres a second squared.
    int substeps = 1;                ///< From 1 to 64. More make tall stacks and long chains stiffer.
    int iterations = 10;             ///< Of the solver in each substep, from 1 to 1,000.
    /// A pile that stays below so many metres, and radians, a second for two seconds falls asleep. With 0 none does.
    float sleep_speed = 0.1F;

    bool operator==(const BulletSettings&) const = default;
    void visit(IVisitor& v);
};

/// Some of the world's axes.
struct Axes {
    bool x = false;
    bool y = false;
    bool z = false;

    bool operator==(const Axes&) const = default;
    void visit(IVisitor& v);
};

/// Makes the entity fall, tumble and bounce, by writing its position and `Orientation`. Any field, and those two, may
/// be changed at any time, which wakes it. If it never had a `Collider`, it is given a box of its `Scale`; while it has
/// none, it stays where it is.
struct Body {
    float mass = 1;               ///< In kilograms, from 0.0001 to a thousand million.
    glm::vec3 velocity{};         ///< Of its centre of mass, in metres a second.
    glm::vec3 angular_velocity{}; ///< Radians a second, anticlockwise about this axis of the world.
    /// It moves by its velocities alone, and shoves and carries like a `Solid`. Nothing stops, pulls or pushes it.
    bool kinematic = false;
    /// The layers that stop it. Two bodies pass through each other unless each is stopped by the other.
    Layers blocked_by = layer::any;
    float gravity_scale = 1;
    float damping = 0;         ///< The share of its speed that it loses each second, from 0 to 1.
    float angular_damping = 0; ///< The same for its spin. It is what stops a ball from rolling for ever.
    bool upright = false;      ///< Blows and forces turn it only about the y axis.
    bool continuous = true;    ///< When it is fast, its way is swept, so that it cannot pass through thin things.
    Axes locked{};             ///< Its centre of mass does not move along these.
    Axes angular_locked{};     ///< It does not turn about these.

    // Add to these, also before admission. Each acts in the next step, at the centre of mass, and is then cleared.

    glm::vec3 force{};           ///< Newtons.
    glm::vec3 torque{};          ///< Newton metres.
    glm::vec3 impulse{};         ///< Newton seconds.
    glm::vec3 angular_impulse{}; ///< Newton metre seconds.

    bool asleep = false; ///< What the last step found: it is at rest, and is not simulated until something wakes it.
    bool held =
        false; ///< For one step it stands still, also in the air, and keeps its velocities. Then this is cleared.

    bool operator==(const Body&) const = default;
    void visit(IVisitor& v);
};

/// Adds to the `force` and `torque` of the entity's `Body`, for a force at a point of the world. Throws if it has none.
void apply_force(Entity& entity, glm::vec3 force, glm::vec3 at);
/// The same for its `impulse` and `angular_impulse`.
void apply_impulse(Entity& entity, glm::vec3 impulse, glm::vec3 at);

/// Keeps Bullet's world in step with the components, and steps it. Throws, naming the entity and the field, for a value
/// that is not finite or is out of range. Its `debug_draw` shows colliders, triggers, joints, wheels and contacts.
/// Gather: takes in new colliders, so that queries find them.
/// Physics: reads Collider, Solid, BulletSettings and a vehicle's Intent, writes Body, Joint, Vehicle, Orientation and
/// positions, emits JointBroke.
class Body3DSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void physics(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::bullet
