#pragma once

#include <septet/bullet/collider.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::bullet {

/// Walks and jumps as the entity's `Intent` says: over steps, up slopes, along walls and on moving platforms.
/// `Intent::move` is the world's x and z, which polygon's orbiting and first-person cameras turn to suit the view.
/// Its position is the middle of its feet. Its collider is one convex shape, which never turns; if it never had one, it
/// is given a capsule of 0.6 by 1.8 metres. Bodies bounce off it as off a wall.
struct Character {
    float speed = 5;             ///< Metres a second, over the ground as seen from above.
    float acceleration = 45;     ///< Metres a second squared, also for stopping.
    float air_acceleration = 18; ///< The same in the air.
    float turn_speed = 14;       ///< Radians a second at which its `Orientation` comes to face its way.
    float jump_height = 1.2F;    ///< In metres, with the button held. Letting go cuts the jump short.
    float coyote_time = 0.1F;    ///< It can still jump for so many seconds after leaving a ledge.
    float jump_buffer = 0.1F;    ///< A press counts for so many seconds before it lands.
    float gravity_scale = 2.5F;  ///< Of the downward part of gravity.
    float max_fall_speed = 40;   ///< Metres a second.
    float step_height = 0.35F;   ///< It walks up and down steps of so many metres.
    float max_slope = 0.8F;      ///< In radians, up to 1.5. It slides off what is steeper.
    float mass = 70;             ///< The kilograms with which it weighs on a body.
    float strength = 500;        ///< The newtons with which it pushes bodies.
    Layers blocked_by = layer::any;
    /// Up in `Intent::move` is away from `Camera3D`. It is for a camera that does not turn the intent itself.
    bool camera_relative = false;

    glm::vec3 velocity{}; ///< Metres a second, besides `carried`. An upward one lifts it off the ground.
    glm::vec3 carried{};  ///< The velocity of its ground, whose level part it keeps in the air.

    // For one step, and then cleared. Stuns, slowing, hit pauses and knockback work through these.

    glm::vec3 drift{};      ///< Its level part is added to `velocity`, as by wind.
    float speed_factor = 1; ///< Scales `speed`.
    bool stunned = false;   ///< It takes no notice of its `Intent`.
    bool held = false;      ///< It stands still, also in the air, and keeps its `velocity`.

    // What the last step found.

    bool grounded = false;
    EntityId ground{};    ///< What it stands on.
    EntityId bumped{};    ///< What stopped it, other than its ground.
    glm::vec3 blocked{};  ///< Towards the wall that stopped it, level and of length one; or zero.
    bool jumping = false; ///< It is rising from a jump that can still be cut short.
    float coyote_left = 0;
    float buffer_left = 0;

    void visit(IVisitor& v);
};

/// Event.
struct Jumped {
    EntityId entity;
};

/// Event: a character has come down on its feet.
struct Landed {
    EntityId entity;
    float speed = 0; ///< Of its fall, in metres a second.
};

/// Physics, after bodies have moved: reads Intent and Camera3D, writes Character, Orientation, positions and
/// the forces of Body, emits Jumped and Landed. Asks an AnimationRequest for idle, walk, run, jump or fall.
class CharacterSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::bullet
