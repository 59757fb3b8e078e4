#pragma once

#include <septet/engine/math/geometry.hpp>

#include <cstdint>

namespace septet {
class Entity;
}

namespace septet::motion {

/// A set of collision layers, one bit each.
using Layers = std::uint32_t;

namespace layer {
inline constexpr Layers none = 0;
inline constexpr Layers walls = 1U << 0U; ///< The walls, slopes and one-way tiles of the `TileGrid` are on it too.
inline constexpr Layers players = 1U << 1U;
inline constexpr Layers enemies = 1U << 2U;
inline constexpr Layers props = 1U << 3U;
inline constexpr Layers attacks = 1U << 4U; ///< Hitboxes and projectiles.
inline constexpr Layers pickups = 1U << 5U;
inline constexpr Layers areas = 1U << 6U; ///< Triggers, rooms and floors.
/// A game's own layers, for an `index` from 0 to 21.
constexpr Layers custom(unsigned index) {
    return 1U << (8U + index);
}
/// Water tiles and pit tiles. They stop only the bodies, casts and paths that name these layers.
inline constexpr Layers water = 1U << 30U;
inline constexpr Layers pits = 1U << 31U;
/// Every layer but `water` and `pits`.
inline constexpr Layers any = ~(water | pits);
} // namespace layer

enum class Shape : std::uint8_t { box, circle };

/// The entity's collision shape in 2D: a box or a circle. The shape stands on the entity's position, which is the
/// middle of its feet, and ignores z. A collider stops other bodies only if the entity is also `Solid`. For a second
/// shape, give the entity a child.
struct Collider {
    glm::vec2 size{16, 16}; ///< Width and height in pixels, above zero. A circle's diameter is `size.x`.
    Shape shape = Shape::box;
    glm::vec2 offset{}; ///< From the entity's position to the middle of the shape's bottom.
    /// The collision layers that the entity is on, as a sum of bits. The default is `layer::props`.
    Layers layer = layer::props;
    /// The layers with which the entity has contacts. The default is `layer::any`; `layer::none` costs least.
    Layers mask = layer::any;

    /// The box round the shape, for an entity at `position`.
    Rect bounds(glm::vec2 position) const {
        const glm::vec2 whole{size.x, shape == Shape::circle ? size.x : size.y};
        return {position + offset - glm::vec2(whole.x * 0.5F, whole.y), whole};
    }
    void visit(IVisitor& v);
};

/// The middle of the entity's collider, or its position if it has none.
glm::vec2 center_of(const Entity& entity);

/// Makes the entity's collider stop bodies, as a wall does. A solid that moves shoves the bodies in its way, and in
/// side view carries the bodies on top. Move it with a `Body`, or by its position before the Physics pass.
struct Solid {
    /// Makes a one-way platform: in side view only its top stops bodies, and only from above. In top-down view it stops
    /// nothing.
    bool one_way = false;

    void visit(IVisitor& v);
};

} // namespace septet::motion
