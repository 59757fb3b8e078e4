#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class Entity;
class IVisitor;
} // namespace septet

namespace septet::platformer {

/// Lets the entity jump when its `Intent` presses `jump`. Down with `jump` drops through a one-way platform, and in
/// water each press is a swimming stroke. The body's gravity is worked out from `height` and `time_to_apex`, and
/// overwrites `Body::gravity_scale`.
struct Jumper {
    float height = 54;          ///< The height of a jump with the button held, in pixels.
    float time_to_apex = 0.38F; ///< Seconds from take-off to the top of a full jump.
    float fall_gravity = 1.5F;  ///< How many times as strong gravity is on the way down.
    float release_cut = 0.45F;  ///< The share of upward speed that is kept when the button is let go.
    float coyote_time = 0.1F;   ///< Seconds after running off a ledge in which a jump still works.
    float jump_buffer = 0.12F;  ///< Seconds before landing in which a press still counts as a jump.
    int air_jumps = 0;          ///< Extra jumps in the air. 1 gives a double jump.

    /// What `JumpSystem` keeps from step to step.
    struct State {
        float coyote = 0;   ///< Seconds of coyote time that are left.
        float buffered = 0; ///< Seconds for which the last press still counts.
        float dropping = 0; ///< Seconds for which the body still falls through one-way platforms.
        int air_jumps_used = 0;
        bool cuttable = false; ///< The body is rising from its own jump, so letting go cuts the jump short.
        float fall_speed = 0;  ///< The downward speed in the last step in the air.
        bool airborne = false;

        void visit(IVisitor& v);
    } state{};

    void visit(IVisitor& v);
};

/// Throws a body upwards so that it rises by `height` pixels, whether or not the jump button is held. The entity gets
/// its air jumps back, lets go of a ladder, and ends its `Maneuver`. Throws an error if the entity has no `Body`.
void launch(Entity& entity, float height);

/// A bounce pad. It launches each `Jumper` that touches its collider, unless the jumper is rising.
struct Spring {
    float height = 100; ///< How high the jumper is thrown, in pixels.

    void visit(IVisitor& v);
};

/// Event: a `Jumper` has jumped, or has made a swimming stroke.
struct Jumped {
    EntityId entity;
    bool in_air = false; ///< True for an air jump or a wall jump.
};

/// Event: a `Jumper` has landed on the ground.
struct Landed {
    EntityId entity;
    float speed = 0; ///< How fast it was falling, in pixels a second.
};

/// Event: a `Spring` has launched an entity.
struct Sprung {
    EntityId entity;
    EntityId spring;
};

/// Controller: reads Intent, writes Jumper and Body, and emits Jumped.
/// Interact: reads Contacts, launches jumpers from springs, which play `bounce`, and emits Landed and Sprung.
/// Lifespan, in time for Animate: asks for the clips `jump`, `fall` and `swim`.
class JumpSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
