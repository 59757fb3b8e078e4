#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// A cheap character controller, for survivors and the horde. It moves a `motion::Body` in any direction as the
/// entity's `Intent` says, with no inertia. The entity faces the way that it moves; one that aims and is not a `Player`
/// faces the way that it aims.
struct Mover {
    float speed = 28; ///< Pixels a second.

    void visit(IVisitor& v);
};

/// Controller: reads Mover and Intent, writes Body, Facing and AnimationRequest, on all threads.
class MoverSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::survivors
