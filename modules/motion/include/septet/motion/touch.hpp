#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/motion/collider.hpp>

#include <memory>
#include <span>

// The test behind contacts, hits, pickups and uses: whether two things touched at any time in this step, and whether a
// wall stood between them. Ask in the Interact pass, when everything has moved.
//
// An entity with a `Body` follows the path that its body took; setting its position only puts it there. Any other
// entity goes straight from its `previous_position`. A child goes with its parent, and a teleport has no path.
namespace septet::motion {

/// A shape that an entity carries with it, such as a hitbox. It is good until the frame ends.
struct Region {
    Entity* entity = nullptr;
    Rect area{};              ///< In pixels, from the entity's position.
    Shape shape = Shape::box; ///< A circle is as wide as the area, round its middle.
    float angle = 0;          ///< Radians clockwise by which the area is turned about the entity's position.
    float turn = 0;           ///< How much of `angle` it has gained in this step.

    /// The upright box round it, from the entity's position, as it is turned at the end of the step.
    Rect bounds() const;
    /// Whether it overlaps a circle in the world at the end of the step.
    bool meets(const Circle& circle) const;
};

/// The entity's collider. Throws if it has none.
Region region_of(Entity& entity);

/// Where the entity was at a `fraction` of this step, from 0 to 1.
glm::vec2 position_at(const Entity& entity, float fraction);
/// The box round all that the region has covered in this step, in the world.
Rect swept_bounds(const Region& region);
/// Moves the entity by so many pixels, through anything, and makes that its path even if it has a `Body`.
void glide(Entity& entity, glm::vec2 by);

/// The fraction of this step at which the two first overlapped, if they did. A pair too slow to pass each other is
/// tested only where it ends the step, and gives 1.
std::optional<float> touch(const Region& a, const Region& b);

/// Whether no wall hides the target from a point in the world. Walls are tiles and solids that are not one-way, apart
/// from solids on the layers `players` and `enemies`, the target, the `source` and their children. A target or a point
/// that is set into a wall is open to the side where it lies shallowest.
bool is_exposed(const Region& target, glm::vec2 from, const Entity* source = nullptr);

/// As `touch`, if the target was then exposed to the actor. That is judged from `origin`, an offset from the actor's
/// position. By default it is the middle of the actor's collider, or for a child with no `Body`, of its parent's.
std::optional<float> reach(const Region& actor, const Region& target, std::optional<glm::vec2> origin = {});

/// Regions by place, so that a system need not test each thing against every other. Fill it anew in each step; it
/// keeps its memory. A region that is not finite is never found.
class RegionIndex {
public:
    RegionIndex();
    RegionIndex(const RegionIndex&) = delete;
    RegionIndex& operator=(const RegionIndex&) = delete;
    ~RegionIndex();

    void clear();
    /// `layers` mean what the caller likes: a search finds the regions that share one with its `mask`.
    void add(const Region& region, Layers layers = layer::any);
    bool empty() const;

    /// Those whose `swept_bounds` overlap or touch the area, in the order in which they were added. The span lasts
    /// until the next call.
    std::span<const Region> around(const Rect& area, Layers mask = layer::any);
    /// Whether `accept` agrees to any of those. It stops at the first, and keeps no order.
    bool any_around(const Rect& area, FunctionRef<bool(const Region&)> accept);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet::motion
