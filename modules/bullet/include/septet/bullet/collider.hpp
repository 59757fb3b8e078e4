#pragma once

#include <septet/bullet/geometry.hpp>
#include <septet/engine/core/pose.hpp>

namespace septet {
class Entity;
}

namespace septet::bullet {

/// A set of collision layers, one bit each.
using Layers = std::uint32_t;

namespace layer {
inline constexpr Layers none = 0;
inline constexpr Layers walls = 1U << 0U;
inline constexpr Layers players = 1U << 1U;
inline constexpr Layers enemies = 1U << 2U;
inline constexpr Layers props = 1U << 3U;
inline constexpr Layers attacks = 1U << 4U;
inline constexpr Layers pickups = 1U << 5U;
inline constexpr Layers areas = 1U << 6U;
/// A game's own layers, from 0 to 21.
constexpr Layers custom(unsigned index) {
    return 1U << (8U + index);
}
inline constexpr Layers any = ~none;
} // namespace layer

/// The kind of a collision shape, which decides what `size` means. A box's `size` is its three sides. Each length is
/// from 0.001 to 10,000 metres.
enum class Shape : std::uint8_t {
    box,
    sphere,   ///< `size.x` is the diameter.
    capsule,  ///< Upright. `size.x` is the diameter, and `size.y` the height from tip to tip.
    cylinder, ///< Upright. `size.x` is the diameter, and `size.y` the height.
    hull,     ///< The convex hull of a `Geometry`, scaled by `size`.
    mesh,     ///< The triangles of a `Geometry`, scaled by `size`. Hollow, and not for dynamic bodies or characters.
};

/// A shape with a position and a rotation: one part of a compound collider, or the region that a query tests.
struct Volume {
    glm::vec3 size{1};              ///< As for a `Collider`.
    Shape shape = Shape::box;       ///< Any shape but `mesh`.
    glm::vec3 center{};             ///< The middle of the shape. For a hull, the position of the geometry's origin.
    glm::quat rotation{1, 0, 0, 0}; ///< A quaternion.
    Asset<Geometry> geometry{};     ///< The geometry of a hull.

    bool operator==(const Volume&) const = default;
    void visit(IVisitor& v);
};

/// The entity's 3D collision shape, placed at its position and turned by its `Orientation`. It ignores `Scale`. A
/// collider alone blocks nothing, though queries and triggers find it: add a `Solid`, a `Body` or a `Character`.
struct Collider {
    /// A box's three sides. For a sphere, capsule or cylinder, x is the diameter; for the last two, y is the height.
    /// For a hull or a mesh, the scale of `geometry`.
    glm::vec3 size{1};
    Shape shape = Shape::box;   ///< `mesh` is only for solids, kinematic bodies and triggers.
    glm::vec3 offset{};         ///< From the entity's position to the middle of the shape.
    Asset<Geometry> geometry{}; ///< The `Geometry` of a hull or a mesh.
    /// The parts of a compound shape. If there are any, they replace `size`, `shape` and `geometry`.
    std::vector<Volume> parts{};
    Layers layer = layer::props; ///< The collision layer that the collider is on. The default is `props`.
    /// The layers whose contacts are reported, if `reports` is set or the entity is a `Trigger`.
    Layers mask = layer::any;
    float friction = 0.6F; ///< Two surfaces in contact use the geometric mean of their frictions.
    float bounce = 0; ///< Restitution: the share of speed kept in a bounce. Of two surfaces, the greater value counts.
    /// Whether the collider's contacts are listed in `Contacts`, and emit `ContactBegan` and `ContactEnded`.
    bool reports = false;

    bool operator==(const Collider&) const = default;
    void visit(IVisitor& v);
};

/// The centre of mass of the entity's collider in world space, or the entity's position if it has no collider.
glm::vec3 center_of(const Entity& entity);

/// The surface of the entity's collider in world space, as three corners for each triangle. A round shape is faceted.
/// Throws if the entity has no `Collider`, or if a field of the collider is out of range.
std::vector<glm::vec3> triangles_of(const Entity& entity);

/// A static body or moving platform: the entity's collider blocks bodies and characters. When its position or
/// `Orientation` changes, as by a tween, it pushes what is in its way and carries what is on top. An entity that never
/// had a `Collider` is given a box of its `Scale`, on `layer::walls`.
struct Solid {
    void visit(IVisitor& /*v*/) {}
};

} // namespace septet::bullet
