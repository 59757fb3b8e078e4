#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// The controller of survivors and of the horde: it moves a `motion::Body` in any direction as its `Intent` says, with
/// no inertia. It faces the way that it moves, or, unless it is a `Player`, the way that it aims.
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
