#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/motion/collider.hpp>

#include <memory>
#include <span>

// The test behind contacts, hits, pickups and uses: whether two things touched at any time in this step, and whether a
// wall stood between them. Call these in the Interact pass, when everything has moved.
//
// An entity with a `Body` follows the path that its body took; setting its position moves it with no path. Any other
// entity goes straight from its `previous_position`. A child goes with its parent, and a teleport has no path.
namespace septet::motion {

/// A shape that an entity carries with it, such as a hitbox. A `Region` is valid until the frame ends.
struct Region {
    Entity* entity = nullptr;
    Rect area{};              ///< In pixels, from the entity's position.
    Shape shape = Shape::box; ///< A circle is as wide as the area, and has the same middle.
    float angle = 0;          ///< Radians clockwise by which the area is turned about the entity's position.
    float turn = 0;           ///< The part of `angle` that was gained in this step.

    /// The axis-aligned box round the region at the end of the step, relative to the entity's position.
    Rect bounds() const;
    /// Whether the region overlaps a circle in the world at the end of the step.
    bool meets(const Circle& circle) const;
};

/// The region of the entity's collider. Throws if the entity has no collider.
Region region_of(Entity& entity);

/// Where the entity was at a `fraction` of this step, from 0 to 1.
glm::vec2 position_at(const Entity& entity, float fraction);
/// The box round all that the region has covered in this step, in the world.
Rect swept_bounds(const Region& region);
/// Moves the entity by so many pixels, through anything, and makes that move its path even if it has a `Body`.
void glide(Entity& entity, glm::vec2 by);

/// The fraction of this step at which the two regions first overlapped, if they did. Two regions that are too slow to
/// pass each other are tested only where they end the step, and give 1.
std::optional<float> touch(const Region& a, const Region& b);

/// Line of sight: whether no wall hides the target from a point in the world. Walls are the tiles and solids that are
/// not one-way. Solids on the layers `players` and `enemies` are no walls, nor are the target, the `source` and their
/// children. A target or a point that is set into a wall is exposed on the side where it lies shallowest.
bool is_exposed(const Region& target, glm::vec2 from, const Entity* source = nullptr);

/// As `touch`, but gives nothing if a wall then hid the target from the actor. Sight is tested from `origin`, an offset
/// from the actor's position. By default that is the middle of the actor's collider, or of its parent's collider if the
/// actor is a child with no `Body`.
std::optional<float> reach(const Region& actor, const Region& target, std::optional<glm::vec2> origin = {});

/// A spatial index of regions, so that a system need not test every pair. Clear and fill the index in each step; it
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

    /// The regions whose `swept_bounds` overlap or touch the area, in the order in which they were added. The span
    /// lasts until the next call.
    std::span<const Region> around(const Rect& area, Layers mask = layer::any);
    /// Whether `accept` gives true for any region that `around` would find. It stops at the first, in no fixed order.
    bool any_around(const Rect& area, FunctionRef<bool(const Region&)> accept);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace septet::motion
