#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// A 3D character controller: walks and jumps by the entity's `Intent`, over steps, up slopes, along walls and on
/// moving platforms. `Intent::move` is the world's x and z; polygon's orbit and first-person cameras rotate it to match
/// the view. The entity's position is the middle of its feet. The collider must be one convex shape, and never turns.
/// An entity that never had a `Collider` is given a capsule of 0.6 by 1.8 metres, times its `Scale`. Bodies bounce off
/// a character as they do off a wall.
struct Character {
    float speed = 5;             ///< The top speed, in metres a second as seen from above, also on slopes.
    float acceleration = 45;     ///< On the ground, in metres a second squared. It also applies to stopping.
    float air_acceleration = 18; ///< The acceleration in the air.
    float turn_speed = 14;       ///< How fast the `Orientation` turns towards `Intent::move`, in radians a second.
    float jump_height = 1.2F;    ///< With the button held. Releasing the button halves the upward speed.
    float coyote_time = 0.1F;    ///< How long after leaving a ledge the character can still jump.
    float jump_buffer = 0.1F;    ///< How long before a landing a press of jump still counts.
    float gravity_scale = 2.5F;  ///< Multiplies gravity. Only the downward part of gravity pulls a character.
    float max_fall_speed = 40;   ///< In metres a second.
    float step_height = 0.35F;   ///< The highest step, up or down, that the character walks over.
    float max_slope = 0.8F;      ///< The steepest slope to stand on, in radians. The character slides off steeper ones.
    float mass = 70;      ///< The kilograms that weigh on a body underfoot, limited to three times that body's mass.
    float strength = 500; ///< The force with which the character pushes bodies, in newtons.
    Layers blocked_by = layer::any; ///< The collision layers that stop the character.
    /// If set, up in `Intent::move` leads away from `Camera3D`. Use it with a camera that does not rotate the intent
    /// itself.
    bool camera_relative = false;

    /// The character's own velocity, without `carried`, in metres a second. Set it to launch the character: an upward
    /// velocity lifts it off the ground.
    glm::vec3 velocity{};
    /// Written by the system: the velocity of the ground underfoot. The character keeps the horizontal part in the air.
    glm::vec3 carried{};

    // Stuns, slowing, hit pauses and knockback work through these.

    glm::vec3 drift{};      ///< For one step, then cleared: an extra horizontal velocity, as from wind.
    float speed_factor = 1; ///< For one step, then reset to 1: multiplies `speed`.
    bool stunned = false;   ///< For one step, then cleared: the character ignores its `Intent`.
    /// For one step, then cleared: the character stands still, also in the air, and keeps its `velocity`.
    bool held = false;

    // What the last step found.

    bool grounded = false; ///< Written by the system: whether the character stands on something.
    EntityId ground{};     ///< Written by the system: the entity that the character stands on.
    EntityId bumped{}; ///< Written by the system: the entity, other than `ground`, that it ran into in the last step.
    /// Written by the system: the horizontal unit vector towards the wall that stopped the character, or zero.
    glm::vec3 blocked{};
    bool jumping = false;  ///< Written by the system: the character is rising in a jump that can still be cut short.
    float coyote_left = 0; ///< Written by the system: the seconds of `coyote_time` that are left.
    float buffer_left = 0; ///< Written by the system: the seconds of `jump_buffer` that are left.

    void visit(IVisitor& v);
};

/// Event: a 3D `Character` has jumped.
struct Jumped {
    EntityId entity;
};

/// Event: a 3D `Character` has landed on the ground.
struct Landed {
    EntityId entity;
    float speed = 0; ///< The speed of the fall, in metres a second.
};

/// Moves each Character, and asks its AnimationRequest for idle, walk, run, jump or fall.
/// Physics, after bodies and platforms have moved: reads Intent and Camera3D; writes Character, Orientation, positions
/// and the forces of Body; emits Jumped and Landed.
class CharacterSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::bullet
