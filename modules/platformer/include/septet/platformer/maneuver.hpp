#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// A special move, such as a dash, a wall jump, a ground pound or knockback. It sets the body's velocity for a while,
/// during which the entity cannot run, jump or climb, and then it removes itself.
///
///     entity.set<Maneuver>({.velocity = {300 * facing.direction.x, 0}, .seconds = 0.15F, .clip = "dash"});
struct Maneuver {
    glm::vec2 velocity{};  ///< Pixels a second.
    float seconds = 0.15F; ///< The time that is left.
    std::string clip{};    ///< The animation clip to play meanwhile.
    bool falls = false;    ///< If true, gravity acts, and `velocity.y` is only the starting speed.
    float keep = 0.4F;     ///< The share of the velocity that the body keeps at the end, unless `falls` is set.
    bool started = false;  ///< State: the move has had its first step.

    void visit(IVisitor& v);
};

/// Physics, before bodies move: counts each Maneuver down, and writes Body. So a Maneuver that a controller sets acts
/// in the same step.
class ManeuverSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::platformer
