#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// Throws the entity back, whatever its controller wants, and slows it to a stop. A hit adds the component, which then
/// removes itself.
struct Knockback {
    glm::vec2 velocity{}; ///< The present velocity, in the ground's plane.
    float seconds = 0.2F; ///< The time that is left.
    float rise = 0;       ///< In 3D, an upward speed that the entity is given once.

    void visit(IVisitor& v);
};

/// Hit stop: the entity stands still for a moment, to give a blow its weight. The rest of the scene carries on. A hit
/// adds the component, which then removes itself.
struct HitPause {
    float seconds = 0.05F; ///< The time that is left.

    void visit(IVisitor& v);
};

/// Holds the bodies that have a HitPause, and pushes the bodies that have a Knockback. In 3D it also stuns and slows
/// characters, for which it reads Statuses and Dying.
/// Physics, before bodies move: counts HitPause and Knockback down.
class RecoilSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::combat
