#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Runs left and right as its `Intent` says. Speeds are in pixels a second, and rates in pixels a second squared.
struct Runner {
    float speed = 105;
    float acceleration = 1000;
    float braking = 1400;      ///< When it lets go, turns round, or is going faster than `speed`.
    float air_control = 0.7F;  ///< The share of both rates that it has in the air.
    float ice_control = 0.12F; ///< And on ice.
    float water_speed = 0.6F;  ///< The share of `speed` that it has in water.

    void visit(IVisitor& v);
};

/// Lifespan, so that it is in time for Animate: asks for the clip `run`.
/// Controller: reads Intent and Runner, writes Body and Facing.
class RunSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
