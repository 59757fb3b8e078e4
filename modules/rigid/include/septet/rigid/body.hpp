#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/motion/collider.hpp>

#include <vector>

// Units are pixels, kilograms, seconds, and radians clockwise. A force is a mass times pixels a second squared.
namespace septet::rigid {

/// Scene component. The view, gravity and the fastest fall are those of `motion::MotionSettings`.
struct RigidSettings {
    int substeps = 4;    ///< From 1 to 64. More make tall stacks and long ropes stiffer.
    int iterations = 16; ///< Of the solver in each substep, from 1 to 1,000.
    /// Of each character. It weighs on a body by at most three times that body's mass.
    float character_mass = 40;
    float push_force = 36'000; ///< The most that a character pushes with. By default as much as it weighs.
    float push_speed = 40;     ///< The fastest that it pushes anything along.
    /// From the top: the share of its speed and spin that the floor takes from a body each second, from 0 to 1.
    float floor_damping = 0.995F;

    void visit(IVisitor& v);
};

enum class Shape : std::uint8_t { box, circle, polygon };

/// Makes the entity fall, turn and stack, by writing its position and `Orientation`. Any field, and those two, may be
/// changed at any time. It keeps the entity's `motion::Collider` at the upright box round it, and adds one if need be.
struct Body {
    static constexpr std::size_t max_points = 16;

    /// Unturned, a box or a circle stands on the entity's position. A circle's diameter is `size.x`.
    glm::vec2 size{16, 16};
    Shape shape = Shape::box;
    std::vector<glm::vec2> points{}; ///< A convex polygon's corners, in order, from the entity's position.
    glm::vec2 offset{};              ///< Moves the shape.
    float mass = 10;
    glm::vec2 velocity{}; ///< Of its centre of mass.
    float angular_velocity = 0;
    float friction = 0.6F; ///< From 0 to 10. Two surfaces have the geometric mean of theirs.
    float bounce = 0;      ///< The share of speed that a blow gives back, from 0 to 1. The bouncier counts.
    float gravity_scale = 1;
    float damping = 0;         ///< The share of its speed that it loses each second, from 0 to 1.
    float angular_damping = 0; ///< The same for its spin.
    bool upright = false;      ///< It never turns.
    bool one_way = false;      ///< Characters stand on it, and pass it from below and from the sides.
    motion::Layers layer = motion::layer::props;
    /// The layers that stop it. Two things pass through each other unless each is stopped by the other.
    motion::Layers blocked_by = motion::layer::any;
    bool reports = false; ///< Whether it emits `ContactBegan`.

    // Add to these. Each acts in the next step, at the centre of mass, and is then cleared.

    glm::vec2 force{};
    float torque = 0;
    glm::vec2 impulse{};
    float angular_impulse = 0;

    bool asleep = false; ///< What the last step found: it is at rest, and is not simulated until something wakes it.

    void visit(IVisitor& v);
};

/// The centre of mass of the entity's `Body`, in the world. These three throw if it has none, or its shape is bad.
glm::vec2 center_of(const Entity& entity);
/// Adds to its `force` and `torque`, for a force at a point of the world.
void apply_force(Entity& entity, glm::vec2 force, glm::vec2 at);
/// The same for its `impulse` and `angular_impulse`.
void apply_impulse(Entity& entity, glm::vec2 impulse, glm::vec2 at);

/// Event: a body that `reports` has struck something.
struct ContactBegan {
    EntityId entity;
    EntityId other; ///< Null for terrain.
    glm::vec2 point{};
    glm::vec2 normal{}; ///< Of length one, out of `other`.
    float impulse = 0;  ///< Mass times the speed that it took.
};

/// Moves rigid bodies, and makes them stop and carry motion's bodies. Throws, naming the entity and the field, for a
/// value that is not finite or is out of range. Its `debug_draw` shows colliders and joints.
/// Physics: reads TileGrid, motion's Solid and both settings; writes Body, Joint, motion's Body and Collider,
/// Orientation and positions; emits ContactBegan and JointBroke. It turns combat's knockback into an impulse.
class RigidBodySystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::rigid
