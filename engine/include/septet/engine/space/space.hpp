#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/space/default_measure.hpp>
#include <septet/engine/space/dimensions.hpp>

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

// Where rules meet physics. Rules ask `space_of(scene)`, and a physics module answers.
namespace septet {

class Entity;
class RenderContext;

/// A box that moves with an entity, such as a hitbox. It is valid until the frame ends.
struct CarriedBox {
    Entity* entity = nullptr;
    Rect area{};       ///< In the ground's plane, from the entity's position.
    bool posed = true; ///< In 2D, whether it turns and scales with the entity. In 3D it always does.

    // For 3D.

    /// With 0 the box is as tall as the area's shorter side, or as the entity's collider if that is taller.
    float height = 0;
    float rise = 0;      ///< From the middle of the entity's collider, or else its position, up to the box's middle.
    bool fitted = false; ///< `area` was left at its default, and the box round the collider takes its place.
    float size = 1;      ///< The side of a fitted box whose entity has no collider.
    float margin = 0;    ///< How far the box reaches beyond a collider that it takes its size from.
    bool flat = false;   ///< It is a slab, however wide it is.
};

/// A box with its sides along the axes. In 2D its z and its depth are zero.
struct AlignedBox {
    glm::vec3 position{}; ///< Its least corner.
    glm::vec3 size{};

    glm::vec3 end() const { return position + size; }
    glm::vec3 center() const { return position + size * 0.5F; }
    AlignedBox moved(glm::vec3 by) const { return {position + by, size}; }
};

struct TouchOptions {
    bool through_walls = false;
    /// The point from which walls are tested, relative to the actor's position. By default the middle of the actor, or
    /// of its wielder.
    std::optional<glm::vec3> origin{};
    bool exact = false; ///< Also test for a graze, so that even a slow actor misses no corner.
};

/// A raycast or shape cast against walls, from `from` to `from + way`.
struct WallCast {
    glm::vec3 from{};
    glm::vec3 way{};
    EntityId ignore{};
    float width = 0; ///< In 2D, the side of a square that is swept. With 0, and in 3D, it is a ray.
};

struct WallHit {
    float fraction = 0; ///< How far along the cast, from 0 to 1.
    glm::vec3 point{};
    glm::vec3 normal{}; ///< Of length one, out of the wall. Zero if the cast began inside the wall.
};

/// The state of a walking body after the last step. Its vectors lie in the ground's plane.
struct BodyState {
    glm::vec2 velocity{};
    glm::vec2 blocked{}; ///< The direction towards the obstacle that stopped the body, or zero.
    EntityId bumped{};   ///< That obstacle, if it was an entity.
    bool grounded = false;
    bool side_view = false; ///< It falls down the screen, and walks only along x.
};

/// The flat floor of a 2D world, for things that slide from tile to tile, such as pushed blocks.
class IFloor {
public:
    virtual ~IFloor() = default;

    /// The area that the entity's collider would cover at that position. Empty if it has no collider.
    virtual std::optional<Rect> footprint(const Entity& entity, glm::vec2 position) const = 0;
    /// Whether a wall, a pit, water or a solid other than the asker is in the area.
    virtual bool is_blocked(Entity& asker, const Rect& area) const = 0;
    /// Calls `fn` for each collider in the area but the asker's.
    virtual void each_collider(Entity& asker, const Rect& area, FunctionRef<void(Entity&)> fn) const = 0;
    virtual Surface surface_under(Entity& entity) const = 0;
};

/// The physics queries that gameplay rules use, so that one rule works in 2D and in 3D. It keeps no state of its own.
/// Points and lengths are in the world's units.
class ISpace {
public:
    /// In 2D, a move of at most so many pixels along each axis in a step is a straight line.
    static constexpr float short_move = 4;

    explicit ISpace(Dimensions dimensions) : is_3d_(dimensions == Dimensions::three) {}
    virtual ~ISpace() = default;

    // Units and axes

    bool is_3d() const { return is_3d_; }
    /// The field's value, or this space's default if the field has been left unset.
    float measure(float field, DefaultMeasure usual) const {
        return field != usual.unset() ? field : is_3d_ ? usual.metres : usual.pixels;
    }
    /// So many pixels, or in 3D sixteenths of a metre: for tolerances.
    float pixels(float count) const { return is_3d_ ? count / 16 : count; }
    glm::vec2 ground_of(glm::vec3 v) const { return {v.x, is_3d_ ? v.z : v.y}; }
    float height_of(glm::vec3 v) const { return is_3d_ ? v.y : v.z; }
    glm::vec3 from_ground(glm::vec2 ground, float height = 0) const {
        return is_3d_ ? glm::vec3(ground.x, height, ground.y) : glm::vec3(ground, height);
    }
    /// The part of a vector that counts for distances: all of it in 3D, and x and y in 2D.
    glm::vec3 measured(glm::vec3 v) const { return {v.x, v.y, is_3d_ ? v.z : 0}; }

    // Entities

    /// The middle of the entity's collider, or else its position.
    virtual glm::vec3 center_of(const Entity& entity) const = 0;
    /// The direction in which the entity looks, of length one. Empty if it has no such direction.
    virtual std::optional<glm::vec3> front_of(const Entity& entity) const = 0;
    /// Makes the entity look along `way`, which must not be zero.
    virtual void turn_to(Entity& entity, glm::vec3 way) const = 0;
    /// Where the entity was at a `fraction` of this step, from 0 to 1.
    virtual glm::vec3 position_at(const Entity& entity, float fraction) const = 0;
    virtual std::optional<BodyState> body_of(const Entity& entity) const = 0;
    /// Whether the entity is a free rigid body, which no rule can keep on a course.
    virtual bool is_loose(const Entity& /*entity*/) const { return false; }
    /// The point of the world under the pointer, looking past that entity.
    virtual glm::vec3 under_pointer(const Entity& asker) const = 0;

    // Overlaps. Ask in the Interact pass, when everything has moved.

    /// The axis-aligned bounds of the box at the end of the step, relative to its entity's position.
    virtual AlignedBox bounds(const CarriedBox& box) const = 0;
    /// The part of the ground that the box has passed over in this step.
    virtual Rect swept_bounds(const CarriedBox& box) const = 0;
    /// The point of the box that is nearest to a point of the world.
    virtual glm::vec3 nearest_point(const CarriedBox& box, glm::vec3 to) const = 0;
    /// Whether the box overlaps a circle or a sphere.
    virtual bool is_within(const CarriedBox& box, glm::vec3 center, float radius) const = 0;
    /// The fraction of this step at which the two first overlapped with no wall between them, if they did.
    virtual std::optional<float> touch(const CarriedBox& actor, const CarriedBox& target,
                                       const TouchOptions& options) const = 0;
    /// Calls `fn` for each entity in range that `is_loose`.
    virtual void each_loose(Scene& /*scene*/, glm::vec3 /*center*/, float /*radius*/,
                            FunctionRef<void(Entity&)> /*fn*/) const {}
    /// Whether a body that can be stopped is where the entity's collider is, or would be if it were enabled.
    virtual bool is_occupied(Entity& entity) const = 0;
    /// Draws the box as `carrier` holds it in this picture.
    virtual void outline(RenderContext& context, const Entity& carrier, const CarriedBox& box, Color color) const = 0;

    // Walls and ways

    /// Whether no wall hides the target from a point. The target, the `source` and their children do not count as
    /// walls.
    virtual bool is_exposed(const CarriedBox& target, glm::vec3 from, const Entity* source) const = 0;
    /// Line of sight: whether no wall is between the middles of the two entities.
    virtual bool sees(Entity& viewer, const Entity& target) const = 0;
    /// The first wall or solid that the cast hits. In 3D bodies count too, unless `passes` gives true for them.
    virtual std::optional<WallHit> cast(Scene& scene, const WallCast& cast,
                                        FunctionRef<bool(const Entity&)> passes) const = 0;
    /// The waypoints, on the ground, of a path round walls. Empty to go straight.
    virtual std::vector<glm::vec2> plan_way(Entity& /*entity*/, const Entity& /*target*/) const { return {}; }
    /// The ground at an `offset` from the entity.
    virtual glm::vec3 ground_beside(Entity& entity, glm::vec2 offset) const = 0;
    /// Null unless the world has a flat floor.
    virtual const IFloor* floor() const { return nullptr; }

    // Moving things

    /// Moves the entity by `way` through any obstacle, and makes that its path in this step.
    virtual void glide(Entity& entity, glm::vec3 way) const = 0;
    /// Raises the entity until its collider reaches no lower than its position did.
    virtual void stand_up(Entity& /*entity*/) const {}
    /// Puts the entity at a new position, as for a respawn.
    virtual void place(Entity& entity, glm::vec3 position) const = 0;
    /// The entity's body moves at this velocity in its next step, whatever its controller wants.
    virtual void push(Entity& entity, glm::vec3 velocity) const = 0;
    /// The entity's body stands still for its next step, and then goes on as before.
    virtual void hold(Entity& entity) const = 0;
    /// Tells a controller of the physics module itself, which cannot ask the rules, whether the entity can act in its
    /// next step, and at what speed.
    virtual void hinder(Entity& /*entity*/, bool /*can_act*/, float /*speed_factor*/) const {}
    /// Enables or disables its collider, if it has one.
    virtual void enable_collider(Entity& entity, bool on) const = 0;

    // For the scene

    /// The registered names of the components that put an entity into this space.
    virtual std::span<const std::string_view> component_names() const = 0;
    /// The name of the first system that moves its bodies.
    virtual std::string_view system_name() const = 0;

private:
    bool is_3d_;
};

/// For a physics bundle. The space must outlive the scene.
void offer_space(Scene& scene, const ISpace& space);

/// For a bundle of rules: the registered names of its components that depend on the space. From then on a step throws
/// if one is on a body of the other space.
void add_spatial_components(Scene& scene, std::initializer_list<std::string_view> names);
/// Moves a system before those that move bodies.
void schedule_before_bodies(Scene& scene, std::string_view system);

/// The space that the scene's rules run in. Throws if no bundle has offered it.
const ISpace& space_of(const Scene& scene);
/// The same, but correct even before a step has seen which bodies the scene has.
const ISpace& space_of(const Entity& entity);

/// Throws `entity 12 "hero" (player): cause`.
[[noreturn]] void refuse_entity(const Entity& entity, std::string_view cause);

} // namespace septet
