#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Lets a `Jumper` slide down a wall that it steers into, and jump off any wall that it touches. A wall jump gives the
/// air jumps back, and emits `Jumped`.
struct WallJumper {
    float slide_speed = 50; ///< Pixels a second, at most.
    float height = 44;      ///< Pixels.
    float push = 130;       ///< Pixels a second away from the wall.
    float seconds = 0.15F;  ///< For which it cannot steer back.
    bool sliding = false;   ///< Set by the system.

    void visit(IVisitor& v);
};

/// Controller, before JumpSystem: reads Intent and the walls, writes WallJumper, Body, Facing and Maneuver, and asks
/// for the clip `wall_slide`.
class WallJumpSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::platformer
