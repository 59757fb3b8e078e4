#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/motion/collider.hpp>

#include <initializer_list>
#include <optional>

namespace septet::motion {

/// In `side` view, bodies fall down the screen and stand on things. In `top_down` view there is no gravity.
enum class View : std::uint8_t { top_down, side };

/// Scene component: the view, gravity and edges of the 2D world.
struct MotionSettings {
    View view = View::top_down; ///< The view of each body that has no `view` of its own.
    float gravity = 900;        ///< Pixels a second squared. It acts only in side view.
    float max_fall_speed = 400; ///< The speed past which gravity adds nothing, in pixels a second.
    /// Makes walls of the `TileGrid`'s edges: all four in top-down view, the left and right in side view.
    bool fenced = false;

    void visit(IVisitor& v);
};

/// Moves the entity by its `velocity`. With a `Collider`, the body stops flush at walls and solids at any speed, and
/// slides along them. A body that is inside a wall or a solid is pushed out by the shortest way.
struct Body {
    glm::vec2 velocity{}; ///< Pixels a second. The part that runs into a wall is lost.
    /// Extra velocity for one step, after which it is cleared. It lets wind, belts and knockback move a body whose
    /// controller sets `velocity`.
    glm::vec2 drift{};
    /// The layers of the tiles and solids that stop the body. With `layer::none` nothing stops, shoves or carries the
    /// body, as suits a lift.
    Layers blocked_by = layer::any;
    float gravity_scale = 1; ///< Multiplies the scene's gravity for this body.
    float friction = 0;      ///< The speed lost each second while `grounded`, in pixels a second.
    float bounce = 0;        ///< The share of its speed into a wall with which the body rebounds.
    /// Corner correction: the body slips round a corner that it clips by at most this many pixels. In side view that is
    /// a ceiling's corner, a low step or a ledge just missed.
    float corner_nudge = 0;
    bool pushes = false;       ///< Whether the body pushes `Pushable` entities.
    bool drop_through = false; ///< Set it to fall through one-way platforms for one step. The step clears it.
    bool weightless = false;   ///< Set it to ignore gravity for one step. The step clears it.
    /// The body's own view, in place of the scene's, so that a flyer and a jumper can share a scene.
    std::optional<View> view{};

    // The results of the last step.

    /// Set by each step. In side view: the body stands on something. In top-down view: its z is not above 0.
    bool grounded = false;
    /// Set by each step: the sides on which the body was stopped, each -1, 0 or 1. `{1, 0}` is a wall to the right, and
    /// `{0, -1}` a ceiling.
    glm::ivec2 blocked{};
    EntityId ground{}; ///< Set by each step: the solid or `Platform` that the body stands on. Null on tiles.
    EntityId bumped{}; ///< Set by each step: the solid, other than `ground`, that stopped the body. Null for tiles.

    bool in_side_view(const MotionSettings& settings) const { return view.value_or(settings.view) == View::side; }
    void visit(IVisitor& v);
};

/// The view of the entity's `Body` if that has its own, and otherwise the scene's.
View view_of(const Entity& entity);

/// For a preset: makes `view` the scene's view. If the game or an earlier preset has chosen the other view, the bodies
/// of these prefabs get `view` as their own instead.
void set_default_view(Scene& scene, View view, std::initializer_list<std::string_view> prefabs);

/// Lets a body that has `pushes` push this entity smoothly, along one axis at a time. The entity also needs a `Body`
/// and a `Solid`. A pushed entity does not push others in turn.
struct Pushable {
    float speed = 30; ///< The fastest that the entity is pushed, in pixels a second.

    void visit(IVisitor& v);
};

/// Event: a moving solid has squeezed a body against something. The next step pushes the body out of the solid.
struct Crushed {
    EntityId entity; ///< The body.
    EntityId by;     ///< The solid.
};

/// Moves all bodies, in an order that does not depend on when they were spawned: first the bodies that nothing stops,
/// then solids and platforms, then the rest. Throws for a position or velocity that is not finite.
/// Physics: reads Collider, Solid, Platform, Pushable, TileGrid and MotionSettings, writes Body and positions, and
/// emits Crushed.
class BodySystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

/// Left, right, up or down, whichever is nearest to `way`.
inline glm::vec2 cardinal(glm::vec2 way) {
    return glm::abs(way.x) > glm::abs(way.y) ? glm::vec2(way.x < 0 ? -1 : 1, 0) : glm::vec2(0, way.y < 0 ? -1 : 1);
}

} // namespace septet::motion
