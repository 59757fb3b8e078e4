#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Lets the entity be picked up and thrown, like a pot. Whoever uses it lifts it, and throws it with the next press of
/// `interact` or `attack`. The entity needs a `Usable`.
struct Liftable {
    static constexpr DefaultMeasure usual_height{14, 2.3F};
    static constexpr DefaultMeasure usual_speed{170, 10};
    static constexpr DefaultMeasure usual_range{64, 5};

    /// How high above the carrier's feet the load is held. In 3D the default is 2.3.
    float height = usual_height.unset();
    float speed = usual_speed.unset(); ///< The speed of a throw. In 3D the default is 10.
    float range = usual_range.unset(); ///< The distance of a throw. In 3D the default is 5.

    void visit(IVisitor& v);
};

/// Marks an entity that holds a `Liftable` over its head. `CarrySystem` adds it; remove it to drop the load.
struct Carrying {
    EntityId load{}; ///< The entity that is carried.

    void visit(IVisitor& v);
};

/// Marks a `Liftable` from when it is lifted until it lands. Meanwhile its collider and its `Usable` are disabled.
/// `CarrySystem` adds and writes it.
struct Aloft {
    EntityId carrier{};    ///< The entity that lifted the load.
    glm::vec2 direction{}; ///< The direction of the throw. Zero until the load is thrown.
    float flown = 0;       ///< The distance flown since the throw.

    void visit(IVisitor& v);
};

/// Makes the entity break when it lands after being carried, or on a `Break` event. Breaking terminates it.
struct Breakable {};

/// Event: an entity has picked up a `Liftable`.
struct Lifted {
    EntityId carrier;
    EntityId load;
};
/// Event: an entity has thrown the `Liftable` that it carried.
struct Thrown {
    EntityId carrier;
    EntityId load;
};
/// Event: a `Liftable` that was thrown or dropped has landed.
struct Landed {
    EntityId load;
};
/// Event: a request to break a `Breakable` entity. Emit it yourself.
struct Break {
    EntityId thing;
};
/// Event: a `Breakable` entity has broken. The event comes once, however many `Break` events there were. The entity can
/// still be found.
struct Broken {
    EntityId thing;
};

/// Lifts a Liftable that is Used, and breaks what is Breakable. A load whose carrier has gone falls where it is.
/// Physics: moves thrown loads. Interact: reads Intent and Facing, writes Carrying and Aloft, and moves held loads.
/// Emits Lifted, Thrown, Landed and Broken.
class CarrySystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void physics(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
