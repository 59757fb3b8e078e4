#pragma once

#include <septet/bullet/geometry.hpp>
#include <septet/engine/core/pose.hpp>

namespace septet {
class Entity;
}

namespace septet::bullet {

/// A set of layers, one bit each.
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

/// What a `size` means. Each length is from 0.001 to 10,000 metres.
enum class Shape : std::uint8_t {
    box,
    sphere,   ///< `size.x` across.
    capsule,  ///< Upright, `size.x` across and `size.y` from tip to tip.
    cylinder, ///< Upright, `size.x` across and `size.y` high.
    hull,     ///< Wrapped round a `Geometry`, which `size` scales.
    mesh,     ///< The triangles of a `Geometry`, which `size` scales. It is hollow, and not for what falls or walks.
};

/// A shape in a place: a part of a collider, or what a query looks in. It cannot be a `Shape::mesh`.
struct Volume {
    glm::vec3 size{1};
    Shape shape = Shape::box;
    glm::vec3 center{}; ///< For a hull, where its geometry's origin goes.
    glm::quat rotation{1, 0, 0, 0};
    Asset<Geometry> geometry{};

    bool operator==(const Volume&) const = default;
    void visit(IVisitor& v);
};

/// The room that an entity takes up, round its position and turned by its `Orientation`. By itself it stops nothing:
/// see `Solid`, `Body` and `Character`. It takes no account of `Scale`.
struct Collider {
    glm::vec3 size{1}; ///< In metres.
    Shape shape = Shape::box;
    glm::vec3 offset{};         ///< From the entity's position to the shape's middle.
    Asset<Geometry> geometry{}; ///< For a hull or a mesh.
    /// If there are any, they make one compound shape, in place of `size`, `shape` and `geometry`.
    std::vector<Volume> parts{};
    Layers layer = layer::props; ///< What it is.
    Layers mask = layer::any;    ///< What it has contacts with, if it `reports` or is a `Trigger`.
    float friction = 0.6F;       ///< From 0 to 10. Two surfaces have the geometric mean of theirs.
    float bounce = 0;            ///< The share of speed that a blow gives back, from 0 to 1. The bouncier counts.
    bool reports = false;        ///< Whether its contacts are in `Contacts`, and become events as they begin and end.

    bool operator==(const Collider&) const = default;
    void visit(IVisitor& v);
};

/// The centre of mass of the entity's collider, or its position if it has none.
glm::vec3 center_of(const Entity& entity);

/// The surface of the entity's collider where it now stands, as three corners for each triangle. A round shape is
/// faceted. Throws if the entity has no `Collider`, or if a field of that is out of range.
std::vector<glm::vec3> triangles_of(const Entity& entity);

/// The entity's collider stops bodies and characters. When its position or `Orientation` changes, as by a tween, it
/// shoves those in its way and carries those on top. If it never had a `Collider`, it is given a box of its `Scale`,
/// on `layer::walls`.
struct Solid {
    void visit(IVisitor& /*v*/) {}
};

} // namespace septet::bullet
