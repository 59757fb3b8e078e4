#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// A collectible item, such as a coin. The first `Collector` to touch it, or the nearest of several, gets the item, and
/// the pickup is terminated. A touch counts at any speed, but not through a wall.
struct Pickup {
    static constexpr Rect usual_area{{-5, -10}, {10, 10}};

    /// The item to give. With none the pickup only emits `PickedUp`, so that your own code can give the reward.
    std::string item{};
    int count = 1; ///< How many of the item to give.
    /// The box to touch, from the entity's position. In 3D it is x and z, and the default stands for the collider.
    Rect area = usual_area;
    float wait = 0; ///< Seconds before the pickup can be taken, so that a drop is seen. The system counts them down.
    std::string flag{}; ///< A flag to set in `Flags` when the pickup is taken.

    void visit(IVisitor& v);
};

/// Lets the entity take each `Pickup` that it touches.
struct Collector {
    /// The box that collects, from the entity's position. In 3D it is x and z, and the default stands for the collider.
    Rect area{{-6, -10}, {12, 12}};

    void visit(IVisitor& v);
};

/// Event: a `Collector` has taken a `Pickup`. It comes after the `ItemGained` for the pickup's item.
struct PickedUp {
    EntityId collector;
    EntityId pickup;
    std::string item;
};

/// Gives pickups to the collectors that touch them.
/// Interact: reads Pickup and Collector, writes the Inventory, and emits PickedUp.
class PickupSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
