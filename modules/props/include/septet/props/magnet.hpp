#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Draws pickups to the entity, which must have a `Collector`. A `Pickup` that comes within the radius, with no wall
/// between, flies to the nearest magnet from then on.
struct Magnet {
    static constexpr DefaultMeasure usual_radius{28, 2.5F};
    static constexpr DefaultMeasure usual_acceleration{420, 30};

    float radius = usual_radius.unset(); ///< The distance within which pickups are caught. In 3D the default is 2.5.
    /// How fast a caught pickup gains speed, in pixels a second squared. In 3D the default is 30 metres.
    float acceleration = usual_acceleration.unset();

    void visit(IVisitor& v);
};

/// Marks a pickup that is flying to the nearest `Magnet`, through anything. `MagnetSystem` adds it.
struct Attracted {
    float speed = 0; ///< Set by the system: the present speed.

    void visit(IVisitor& v);
};

/// Moves pickups towards magnets. A magnet is off while its Collector is disabled. Throws for a Magnet with no
/// Collector.
/// Interact, before pickups are taken: reads Magnet and Pickup, writes Attracted and positions.
class MagnetSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
