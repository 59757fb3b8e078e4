#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Whoever `Used` it lifts it, and throws it with the next press of `interact` or `attack`.
struct Liftable {
    static constexpr DefaultMeasure usual_height{14, 2.3F};
    static constexpr DefaultMeasure usual_speed{170, 10};
    static constexpr DefaultMeasure usual_range{64, 5};

    float height = usual_height.unset(); ///< Above the carrier's feet.
    float speed = usual_speed.unset();   ///< When thrown.
    float range = usual_range.unset();   ///< How far it flies.

    void visit(IVisitor& v);
};

/// On whoever holds something up.
struct Carrying {
    EntityId load{};

    void visit(IVisitor& v);
};

/// On a `Liftable` from when it is lifted until it lands. Meanwhile its collider and `Usable` are disabled.
struct Aloft {
    EntityId carrier{};
    glm::vec2 direction{}; ///< Zero until it is thrown.
    float flown = 0;       ///< How far.

    void visit(IVisitor& v);
};

/// It is terminated when it lands, or on `Break`.
struct Breakable {};

/// Events.
struct Lifted {
    EntityId carrier;
    EntityId load;
};
struct Thrown {
    EntityId carrier;
    EntityId load;
};
struct Landed {
    EntityId load;
};
/// Event: emit it to break a `Breakable`.
struct Break {
    EntityId thing;
};
/// Event: it broke, once however often it was asked to. It can still be found.
struct Broken {
    EntityId thing;
};

/// Lifts a Liftable that is Used, and breaks what is Breakable. Physics: moves what is thrown. Interact: reads Intent
/// and Facing, writes Carrying and Aloft, and moves what is held. A load whose carrier has gone falls where it is.
class CarrySystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
