#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Lets a `Jumper` slide down a wall that it steers into, and jump off any wall that it touches. A wall jump gives the
/// air jumps back, and emits `Jumped`.
struct WallJumper {
    float slide_speed = 50; ///< The top speed of a wall slide, in pixels a second.
    float height = 44;      ///< The height of a wall jump, in pixels.
    float push = 130;       ///< The speed away from the wall, in pixels a second.
    float seconds = 0.15F;  ///< How long the entity cannot steer after a wall jump.
    bool sliding = false;   ///< State: the entity is sliding down a wall.

    void visit(IVisitor& v);
};

/// Controller, before JumpSystem: reads Intent and the walls, writes WallJumper, Body, Facing and Maneuver, and asks
/// for the clip `wall_slide`.
class WallJumpSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::platformer
