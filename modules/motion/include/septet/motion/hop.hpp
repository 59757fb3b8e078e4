#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// Throws the entity up along z, as for a jump or a thrown pot in top-down view. The component removes itself when the
/// entity comes to rest at a z of 0.
struct Hop {
    float speed = 120;   ///< The present upward speed, in pixels a second. Gravity changes it in each step.
    float gravity = 600; ///< Pixels a second squared.
    float bounce = 0;    ///< The share of its speed that the entity keeps at each landing. Keep it below 1.

    void visit(IVisitor& v);
};

/// Event: an entity with a `Hop` has touched the ground. Each bounce emits it again.
struct HopLanded {
    EntityId entity;
};

/// Moves hopping entities up and down.
/// Physics: writes Hop and z, emits HopLanded.
class HopSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion
