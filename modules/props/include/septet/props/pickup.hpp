#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// An item that lies about. The nearest `Collector` that touches it, at any speed and with no wall between, gets it,
/// and it is terminated.
struct Pickup {
    static constexpr Rect usual_area{{-5, -10}, {10, 10}};

    std::string item{}; ///< With none, it gives nothing but `PickedUp`, for what a component beside it stands for.
    int count = 1;
    Rect area = usual_area; ///< From the entity's position. In 3D it is x and z, and by default its collider.
    float wait = 0;         ///< Seconds before it can be taken, so that a drop is seen.
    std::string flag{};     ///< Set in `Flags` when it is taken.

    void visit(IVisitor& v);
};

struct Collector {
    Rect area{{-6, -10}, {12, 12}}; ///< As that of a `Pickup`.

    void visit(IVisitor& v);
};

/// Event, after its `ItemGained`.
struct PickedUp {
    EntityId collector;
    EntityId pickup;
    std::string item;
};

/// Interact: reads Pickup and Collector, writes the Inventory, and emits PickedUp.
class PickupSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
