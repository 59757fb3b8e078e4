#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// Throws the entity up along z, as for a jump or a thrown pot seen from the top. It is removed when the entity comes
/// to rest at a z of 0.
struct Hop {
    float speed = 120;   ///< Upwards, in pixels a second.
    float gravity = 600; ///< Pixels a second squared.
    float bounce = 0;    ///< The share of its speed that it keeps at each landing, below 1.

    void visit(IVisitor& v);
};

/// Event: a `Hop` has touched the ground.
struct HopLanded {
    EntityId entity;
};

/// Physics: writes Hop and z, emits HopLanded.
class HopSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::motion
