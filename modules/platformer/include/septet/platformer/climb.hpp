#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Takes hold of a ladder tile when its `Intent` is up or down, and leaves at either end, to the side, or by jumping.
struct Climber {
    float speed = 65; ///< Pixels a second.
    bool climbing = false;

    void visit(IVisitor& v);
};

/// Lifespan, so that it is in time for Animate: asks for the clip `climb`, or `hang` while it keeps still.
/// Controller, before running and jumping: reads Intent and TileGrid, writes Climber and Body.
class ClimbSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
