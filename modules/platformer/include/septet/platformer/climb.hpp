#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Lets the entity climb `ladder` tiles. It grabs a ladder when its `Intent` is up or down, and lets go at either end,
/// to the side, or by jumping.
struct Climber {
    float speed = 65;      ///< Pixels a second.
    bool climbing = false; ///< State: true while the entity is on a ladder.

    void visit(IVisitor& v);
};

/// Controller, before running and jumping: reads Intent and TileGrid, writes Climber and Body.
/// Lifespan, in time for Animate: asks for the clip `climb`, or `hang` while the climber keeps still.
class ClimbSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
