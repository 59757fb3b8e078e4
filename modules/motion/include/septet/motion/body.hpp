#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/motion/collider.hpp>

#include <initializer_list>
#include <optional>

namespace septet::motion {

/// In `side` view bodies fall down the screen and stand on things. In `top_down` view they do not.
enum class View : std::uint8_t { top_down, side };

/// Scene component.
struct MotionSettings {
    View view = View::top_down; ///< Of the bodies that have none of their own.
    float gravity = 900;        ///< Pixels a second squared, in side view.
    float max_fall_speed = 400; ///< Pixels a second, past which gravity adds nothing.
    /// The edges of the `TileGrid` are walls: all four from the top, the left and right in side view.
    bool fenced = false;

    void visit(IVisitor& v);
};

/// Moves the entity. With a `Collider` it stops flush at walls and solids, at any speed, and slides along them.
/// If it finds itself inside one, it is put out by the shortest way.
struct Body {
    glm::vec2 velocity{}; ///< Pixels a second. The part that runs into a wall is lost.
    /// Added to `velocity` for one step, and then cleared: for wind, belts and knockback, beside a controller.
    glm::vec2 drift{};
    /// The layers of the tiles and solids that stop it. With `layer::none` nothing stops, shoves or carries it.
    Layers blocked_by = layer::any;
    float gravity_scale = 1;
    float friction = 0; ///< Pixels a second lost each second, while it is `grounded`.
    float bounce = 0;   ///< The share of its speed into a wall that it comes back with, from 0 to 1.
    /// It slips round a corner that it clips by at most so many pixels. In side view, that is a ceiling's corner, or a
    /// step or ledge in front of its feet.
    float corner_nudge = 0;
    bool pushes = false;       ///< Whether it moves what is `Pushable`.
    bool drop_through = false; ///< For one step, one-way platforms do not hold it. Then this is cleared.
    bool weightless = false;   ///< For one step, gravity does not pull it. Then this is cleared.
    /// By default the scene's. With one of its own, a flyer and a jumper can share a scene.
    std::optional<View> view{};

    // What the last step found.

    /// In side view, it stands on something. From the top, its z is not above 0.
    bool grounded = false;
    /// The sides on which it was stopped, each -1, 0 or 1: `{1, 0}` is a wall to the right, `{0, -1}` a ceiling.
    glm::ivec2 blocked{};
    EntityId ground{}; ///< The solid or `Platform` that it stands on; null on tiles.
    EntityId bumped{}; ///< The solid that stopped it, other than its ground; null for tiles.

    bool in_side_view(const MotionSettings& settings) const { return view.value_or(settings.view) == View::side; }
    void visit(IVisitor& v);
};

/// That of its `Body`, or else the scene's.
View view_of(const Entity& entity);

/// For a preset: makes `view` the scene's. If the game or an earlier preset has chosen the other one, the bodies of
/// these prefabs get it as their own.
void set_default_view(Scene& scene, View view, std::initializer_list<std::string_view> prefabs);

/// With a `Body` and a `Solid`: it gives way, along one axis, to bodies that push. It does not push others in turn.
struct Pushable {
    float speed = 30; ///< The most, in pixels a second.

    void visit(IVisitor& v);
};

/// Event: a moving solid has squeezed a body against something. The body is put out of the solid in the next step.
struct Crushed {
    EntityId entity;
    EntityId by;
};

/// Moves all bodies together, so that the result does not depend on the order in which they were spawned: first those
/// that nothing stops, then solids and platforms, then the rest. Throws for a position or velocity that is not finite.
/// Physics: reads Collider, Solid, Platform, Pushable, TileGrid and MotionSettings, writes Body and positions.
class BodySystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

/// The nearest of the four directions.
inline glm::vec2 cardinal(glm::vec2 way) {
    return glm::abs(way.x) > glm::abs(way.y) ? glm::vec2(way.x < 0 ? -1 : 1, 0) : glm::vec2(0, way.y < 0 ? -1 : 1);
}

} // namespace septet::motion
