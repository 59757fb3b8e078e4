#pragma once

#include "lanes.hpp"

#include <septet/engine/scene/entity.hpp>
#include <septet/motion/collider.hpp>

#include <cmath>
#include <string>
#include <tuple>

namespace septet::motion {

/// A collider where it is in the world.
struct Placed {
    Entity* entity = nullptr; ///< Good only in the frame in which it was indexed.
    EntityId id{};
    Rect bounds{};
    Layers layer = 0;
    Layers mask = 0;
    Shape shape = Shape::box;

    Circle circle() const { return {bounds.center(), bounds.size.x * 0.5F}; }
    template <class Other> [[gnu::always_inline]] bool meets(const Other& other) const {
        return shape == Shape::box ? overlaps(bounds, other) : overlaps(circle(), other);
    }
    [[gnu::always_inline]] bool meets(const Placed& other) const {
        return other.shape == Shape::box ? meets(other.bounds) : meets(other.circle());
    }
    bool contains(glm::vec2 point) const {
        return shape == Shape::box ? bounds.contains(point) : circle().contains(point);
    }

    bool operator==(const Placed&) const = default;
};

inline bool is_finite(glm::vec2 v) {
    const glm::vec2 zero_or_nan = v * 0.0F;
    return zero_or_nan.x == zero_or_nan.y;
}

/// `entity 12 "bat"`, to start a message.
std::string describe(const Entity& entity);

[[noreturn]] void refuse(const Entity& entity, const Collider& collider);

/// Throws if the collider has no area or is not finite.
inline Rect checked_bounds(const Entity& entity, const Collider& collider) {
    const Rect bounds = collider.bounds(entity.position);
    // Times zero, what is not finite is NaN, which is above nothing.
    const lanes::Floats signs = lanes::join(bounds.size, bounds.end() * 0.0F);
    if (lanes::bits(signs > lanes::Floats{0, 0, -1, -1}) != 15) [[unlikely]]
        refuse(entity, collider);
    return bounds;
}

/// Likewise.
inline Placed place(Entity& entity, const Collider& collider) {
    return {&entity, entity.id(), checked_bounds(entity, collider), collider.layer, collider.mask, collider.shape};
}

/// An order that goes by where things are. Only those in the very same place go by id.
struct Rank {
    float first = 0;
    glm::vec2 at{};
    EntityId id{};

    bool operator<(const Rank& other) const {
        return std::tie(first, at.y, at.x, id) < std::tie(other.first, other.at.y, other.at.x, other.id);
    }
};

} // namespace septet::motion
