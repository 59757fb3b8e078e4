#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// The side-view character controller. It moves a `motion::Body` left and right, as the entity's `Intent` says.
struct Runner {
    float speed = 105;         ///< The top speed, in pixels a second.
    float acceleration = 1000; ///< Pixels a second squared.
    /// The deceleration when the entity stops, turns round or goes faster than `speed`, in pixels a second squared.
    float braking = 1400;
    float air_control = 0.7F;  ///< The share of `acceleration` and `braking` that applies in the air.
    float ice_control = 0.12F; ///< The share of `acceleration` and `braking` that applies on ice.
    float water_speed = 0.6F;  ///< The speed in water, as a share of `speed`.

    void visit(IVisitor& v);
};

/// Controller: reads Intent and Runner, writes Body and Facing.
/// Lifespan, in time for Animate: asks for the clip `run`.
class RunSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::platformer
