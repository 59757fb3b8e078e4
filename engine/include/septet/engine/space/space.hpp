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

/// A box that an entity carries with it, such as a hitbox. It is good until the frame ends.
struct CarriedBox {
    Entity* entity = nullptr;
    Rect area{};       ///< In the ground's plane, from the entity's position.
    bool posed = true; ///< In 2D, whether it turns and scales with the entity. In 3D it always does.

    // For 3D.

    /// With 0 it is as tall as the area's shorter side, or as the entity's collider if that is taller.
    float height = 0;
    float rise = 0;      ///< From the middle of the entity's collider, or else its position, up to the box's middle.
    bool fitted = false; ///< `area` was left at its default, and the box round the collider takes its place.
    float size = 1;      ///< The side of a fitted box whose entity has no collider.
    float margin = 0;    ///< By which it reaches beyond a collider that it takes its size from.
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
    /// Whence walls are judged, from the actor's position. By default the actor's middle, or that of its wielder.
    std::optional<glm::vec3> origin{};
    bool exact = false; ///< Even a slow actor misses no corner.
};

/// A straight way, to be tested against walls.
struct WallCast {
    glm::vec3 from{};
    glm::vec3 way{};
    EntityId ignore{};
    float width = 0; ///< In 2D, of a square that goes that way. With 0, and in 3D, it is a ray.
};

struct WallHit {
    float fraction = 0; ///< Of the way.
    glm::vec3 point{};
    glm::vec3 normal{}; ///< Of length one, out of the wall. Zero if the way began inside it.
};

/// What the last step found of a body that can walk. Its vectors lie in the ground's plane.
struct BodyState {
    glm::vec2 velocity{};
    glm::vec2 blocked{}; ///< Towards what stopped it, or zero.
    EntityId bumped{};   ///< What that was, if it was an entity.
    bool grounded = false;
    bool side_view = false; ///< It falls down the screen, and walks only along x.
};

/// The level floor of a 2D world, for what slides on it from tile to tile.
class IFloor {
public:
    virtual ~IFloor() = default;

    /// The room that the entity's collider would take up at that position, if it has one.
    virtual std::optional<Rect> footprint(const Entity& entity, glm::vec2 position) const = 0;
    /// Whether a wall, a pit, water or a solid other than the asker is in the area.
    virtual bool is_blocked(Entity& asker, const Rect& area) const = 0;
    /// Calls `fn` for each collider in the area but the asker's.
    virtual void each_collider(Entity& asker, const Rect& area, FunctionRef<void(Entity&)> fn) const = 0;
    virtual Surface surface_under(Entity& entity) const = 0;
};

/// All that rules ask about where things are. It keeps no state of its own. Points and lengths are in the world's
/// units.
class ISpace {
public:
    /// In 2D, a move of at most so many pixels along each axis in a step is a straight line.
    static constexpr float short_move = 4;

    explicit ISpace(Dimensions dimensions) : is_3d_(dimensions == Dimensions::three) {}
    virtual ~ISpace() = default;

    // Units and axes

    bool is_3d() const { return is_3d_; }
    /// What a field means: itself, unless it has been left at its default.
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
    /// The part of a position or a way that distances are measured in: all in 3D, and all but z in 2D.
    glm::vec3 measured(glm::vec3 v) const { return {v.x, v.y, is_3d_ ? v.z : 0}; }

    // Entities

    /// The middle of its collider, or else its position.
    virtual glm::vec3 center_of(const Entity& entity) const = 0;
    /// The way that it looks, of length one, if it has one.
    virtual std::optional<glm::vec3> front_of(const Entity& entity) const = 0;
    /// Makes it look that way, which is not zero.
    virtual void turn_to(Entity& entity, glm::vec3 way) const = 0;
    /// Where it was at a `fraction` of this step, from 0 to 1.
    virtual glm::vec3 position_at(const Entity& entity, float fraction) const = 0;
    virtual std::optional<BodyState> body_of(const Entity& entity) const = 0;
    /// Whether physics throws it about, so that no rule can keep it on a course.
    virtual bool is_loose(const Entity& /*entity*/) const { return false; }
    /// The point of the world under the pointer, looking past that entity.
    virtual glm::vec3 under_pointer(const Entity& asker) const = 0;

    // Overlaps. Ask in the Interact pass, when everything has moved.

    /// The upright box round it at the end of the step, from its entity's position.
    virtual AlignedBox bounds(const CarriedBox& box) const = 0;
    /// The part of the ground that it has been over in this step.
    virtual Rect swept_bounds(const CarriedBox& box) const = 0;
    /// Its point that is nearest to a point of the world.
    virtual glm::vec3 nearest_point(const CarriedBox& box, glm::vec3 to) const = 0;
    /// Whether it overlaps a circle or a sphere.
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

    /// Whether no wall hides the target from a point. Neither it nor the `source` is a wall, nor are their children.
    virtual bool is_exposed(const CarriedBox& target, glm::vec3 from, const Entity* source) const = 0;
    /// Whether no wall is between their middles.
    virtual bool sees(Entity& viewer, const Entity& target) const = 0;
    /// The first wall or solid on the way. In 3D bodies count too, apart from those that `passes` agrees to.
    virtual std::optional<WallHit> cast(Scene& scene, const WallCast& cast,
                                        FunctionRef<bool(const Entity&)> passes) const = 0;
    /// The turning points, on the ground, of a way round walls. Empty to go straight.
    virtual std::vector<glm::vec2> plan_way(Entity& /*entity*/, const Entity& /*target*/) const { return {}; }
    /// The ground at an `offset` from the entity.
    virtual glm::vec3 ground_beside(Entity& entity, glm::vec2 offset) const = 0;
    /// Null unless the world has one.
    virtual const IFloor* floor() const { return nullptr; }

    // Moving things

    /// Moves it through anything, and makes that its path in this step.
    virtual void glide(Entity& entity, glm::vec3 way) const = 0;
    /// Raises it until its collider reaches no lower than its position did.
    virtual void stand_up(Entity& /*entity*/) const {}
    /// Puts it somewhere else, as for a fresh start.
    virtual void place(Entity& entity, glm::vec3 position) const = 0;
    /// Its body's next step goes at this velocity, whatever its controller wants.
    virtual void push(Entity& entity, glm::vec3 velocity) const = 0;
    /// Its body stands still for its next step, and then goes on as before.
    virtual void hold(Entity& entity) const = 0;
    /// For a controller that is the space's own, and so cannot ask the rules: holds for its next step.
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
/// The same, also before a step has seen which bodies the scene has.
const ISpace& space_of(const Entity& entity);

/// Throws `entity 12 "hero" (player): cause`.
[[noreturn]] void refuse_entity(const Entity& entity, std::string_view cause);

} // namespace septet
