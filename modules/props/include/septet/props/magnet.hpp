#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// On a `Collector`: each `Pickup` that comes within its radius, with no wall between, flies to it from then on.
struct Magnet {
    static constexpr DefaultMeasure usual_radius{28, 2.5F};
    static constexpr DefaultMeasure usual_acceleration{420, 30};

    float radius = usual_radius.unset();
    float acceleration = usual_acceleration.unset();

    void visit(IVisitor& v);
};

/// A pickup that flies to the nearest `Magnet`.
struct Attracted {
    float speed = 0;

    void visit(IVisitor& v);
};

/// Interact, before pickups are taken: reads Magnet and Pickup, writes Attracted and positions. Throws for a Magnet
/// with no Collector; while that is disabled, the magnet is off.
class MagnetSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
