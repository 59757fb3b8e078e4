#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/motion/collider.hpp>

#include <vector>

// Units are pixels, kilograms, seconds, and radians clockwise. A force is a mass times pixels a second squared.
namespace septet::rigid {

/// Scene component: the tuning of 2D rigid bodies. The view, gravity and the fastest fall are in
/// `motion::MotionSettings`.
struct RigidSettings {
    int substeps = 4;    ///< Physics steps in each step of the game. More make tall stacks and long ropes stiffer.
    int iterations = 16; ///< Solver iterations in each substep. More make tall stacks and long ropes stiffer.
    /// The mass of each character, in kilograms. A character weighs on a body by at most three times that body's mass,
    /// so that light planks hold. Knockback moves a body of up to this mass at its full speed.
    float character_mass = 40;
    /// The greatest force with which a character pushes. The default equals a character's weight, and pushes up to 66
    /// kilograms along the ground.
    float push_force = 36'000;
    float push_speed = 40; ///< The fastest that a character pushes a body along, in pixels a second.
    /// In top-down view: the share of a body's speed and spin that the floor takes each second.
    float floor_damping = 0.995F;

    void visit(IVisitor& v);
};

enum class Shape : std::uint8_t { box, circle, polygon };

/// A 2D rigid body: makes the entity fall, turn and stack, by writing its position and `Orientation`. You may change
/// any field, the position and the `Orientation` at any time. The body keeps the entity's `motion::Collider` at its
/// axis-aligned bounding box, and adds that collider if there is none.
struct Body {
    static constexpr std::size_t max_points = 16;

    /// Width and height in pixels; a circle's diameter is `size.x`. Before it turns, a box or a circle stands on the
    /// entity's position.
    glm::vec2 size{16, 16};
    Shape shape = Shape::box;
    /// A `polygon`'s 3 to 16 corners, in order, from the entity's position. The polygon must be convex.
    std::vector<glm::vec2> points{};
    glm::vec2 offset{};         ///< Moves the shape from the entity's position, in pixels.
    float mass = 10;            ///< Kilograms.
    glm::vec2 velocity{};       ///< The velocity of the centre of mass, in pixels a second.
    float angular_velocity = 0; ///< Radians a second, clockwise.
    float friction = 0.6F;      ///< Two surfaces that touch use the geometric mean of their frictions.
    float bounce = 0;        ///< Restitution: the share of speed that a collision gives back. The bouncier body counts.
    float gravity_scale = 1; ///< Multiplies the scene's gravity for this body.
    float damping = 0;       ///< The share of its speed that the body loses each second.
    float angular_damping = 0; ///< The share of its spin that the body loses each second.
    bool upright = false;      ///< Locks the rotation, so that the body never turns.
    bool one_way = false;      ///< Characters stand on the body, and pass through it from below and from the sides.
    /// The collision layers that the body is on, as in `motion::Collider`. The default is `props`.
    motion::Layers layer = motion::layer::props;
    /// The layers that stop the body, by default `any`. Two things pass through each other unless each is stopped by
    /// the other.
    motion::Layers blocked_by = motion::layer::any;
    bool reports = false; ///< Whether the body emits `ContactBegan`.

    // Add to these. Each acts in the next step, at the centre of mass, and is then cleared.

    glm::vec2 force{};         ///< A force at the centre of mass. Add to it; the next step applies and clears it.
    float torque = 0;          ///< A clockwise torque. Add to it; the next step applies and clears it.
    glm::vec2 impulse{};       ///< An impulse at the centre of mass. Add to it; the next step applies and clears it.
    float angular_impulse = 0; ///< A clockwise angular impulse. Add to it; the next step applies and clears it.

    bool asleep = false; ///< Set by each step: the body is at rest, and is not simulated until something wakes it.
    /// If set, the body moves by its velocities alone, and nothing pulls or pushes it: a ramp, or a windmill.
    bool kinematic = false;

    void visit(IVisitor& v);
};

/// The centre of mass of the entity's `Body`, in the world. This function and the next two throw if the entity has no
/// `Body`, or if its shape is invalid.
glm::vec2 center_of(const Entity& entity);
/// Applies a force at a point in the world, by adding to the body's `force` and `torque`.
void apply_force(Entity& entity, glm::vec2 force, glm::vec2 at);
/// Applies an impulse at a point in the world, by adding to the body's `impulse` and `angular_impulse`.
void apply_impulse(Entity& entity, glm::vec2 impulse, glm::vec2 at);

/// The body whose shape, turned as it is, has that point of the world or is nearest to it within `margin`, as for a
/// click. Null if there is none.
Entity* body_at(Scene& scene, glm::vec2 point, float margin = 0);
const Entity* body_at(const Scene& scene, glm::vec2 point, float margin = 0);

/// Event: a 2D rigid body that has `reports` set has struck something.
struct ContactBegan {
    EntityId entity;
    EntityId other;     ///< What the body struck. Null for terrain.
    glm::vec2 point{};  ///< In the world.
    glm::vec2 normal{}; ///< Of length one, pointing out of `other`.
    float impulse = 0;  ///< How hard the blow was, as mass times the change of speed. Scale a sound by it.
};

/// Moves rigid bodies. It runs after motion's BodySystem: it stops characters at rigid bodies, moves the rigid bodies,
/// and carries their riders. It also turns combat's knockback into an impulse. Throws, naming the entity and the field,
/// for a value that is not finite or is out of range. Its `debug_draw` shows colliders and joints.
/// Physics: reads TileGrid, motion's Solid, MotionSettings and RigidSettings; writes Body, Joint, motion's Body and
/// Collider, Orientation and positions; emits ContactBegan and JointBroke.
class RigidBodySystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::rigid
