#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Takes a body over for a while: running, jumping and climbing stand aside, and then this removes itself. A dash, a
/// wall jump, a ground pound and knockback are each one line:
///
///     entity.set<Maneuver>({.velocity = {300 * facing.direction.x, 0}, .seconds = 0.15F, .clip = "dash"});
struct Maneuver {
    glm::vec2 velocity{}; ///< Pixels a second.
    float seconds = 0.15F;
    std::string clip{};   ///< Asked for meanwhile.
    bool falls = false;   ///< Whether gravity acts, with `velocity.y` only the start.
    float keep = 0.4F;    ///< Unless it `falls`, the share of its velocity that is left at the end.
    bool started = false; ///< Set by the system.

    void visit(IVisitor& v);
};

/// Physics, before bodies move, so that one set in any controller acts in the same step: writes Maneuver and Body.
class ManeuverSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::platformer
