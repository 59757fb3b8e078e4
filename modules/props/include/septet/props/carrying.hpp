#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Whoever `Used` it lifts it, and throws it with the next press of `interact` or `attack`.
struct Liftable {
    float height = 14; ///< Pixels above the carrier's feet.
    float speed = 170; ///< Pixels a second, when thrown.
    float range = 64;  ///< Pixels that it flies.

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
    float flown = 0;       ///< Pixels.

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
