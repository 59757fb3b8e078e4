#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class Entity;
class IVisitor;
} // namespace septet

namespace septet::platformer {

/// Jumps as its `Intent` says; with down held on a one-way platform, drops through it. In water each jump is a stroke.
/// The body's gravity follows from `height` and `time_to_apex`, and overwrites its `gravity_scale`.
struct Jumper {
    float height = 54;          ///< Pixels, with the button held.
    float time_to_apex = 0.38F; ///< Seconds.
    float fall_gravity = 1.5F;  ///< How many times as strong gravity is on the way down.
    float release_cut = 0.45F;  ///< The share of its upward speed that it keeps when the button is let go.
    float coyote_time = 0.1F;   ///< Seconds after running off a ledge in which it can still jump.
    float jump_buffer = 0.12F;  ///< Seconds for which a press waits for the ground.
    int air_jumps = 0;

    /// What `JumpSystem` keeps from step to step.
    struct State {
        float coyote = 0;   ///< Seconds left.
        float buffered = 0; ///< Seconds left.
        float dropping = 0; ///< Seconds left in which one-way platforms let it through.
        int air_jumps_used = 0;
        bool cuttable = false; ///< It is rising from a jump of its own.
        float fall_speed = 0;  ///< In the last step in the air.
        bool airborne = false;

        void visit(IVisitor& v);
    } state{};

    void visit(IVisitor& v);
};

/// Throws a body up so that it rises by `height` pixels, whether or not the button is held. It gets its air jumps back,
/// and leaves a ladder or a `Maneuver`. Throws if it has no `Body`.
void launch(Entity& entity, float height);

/// Launches the jumpers that its collider notices, unless they are rising.
struct Spring {
    float height = 100; ///< Pixels.

    void visit(IVisitor& v);
};

/// Event.
struct Jumped {
    EntityId entity;
    bool in_air = false;
};

/// Event: a `Jumper` has come down on the ground.
struct Landed {
    EntityId entity;
    float speed = 0; ///< Pixels a second.
};

/// Event.
struct Sprung {
    EntityId entity;
    EntityId spring;
};

/// Lifespan, so that it is in time for Animate: asks for the clips `jump`, `fall` and `swim`, and has a spring play
/// `bounce`. Controller: reads Intent, writes Jumper and Body, emits Jumped. Interact: reads Contacts, emits Landed and
/// Sprung.
class JumpSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
