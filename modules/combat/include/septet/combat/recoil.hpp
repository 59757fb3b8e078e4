#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// The entity is thrown back, whatever its controller wants, and slows to a stop.
struct Knockback {
    glm::vec2 velocity{}; ///< In the ground's plane.
    float seconds = 0.2F; ///< How long it has left.
    float rise = 0;       ///< In 3D, an upward speed that it is given once.

    void visit(IVisitor& v);
};

/// The entity stands still, to give a blow its weight. The rest of the scene, and other players, carry on.
struct HitPause {
    float seconds = 0.05F; ///< How long it has left.

    void visit(IVisitor& v);
};

/// Physics, before bodies move: counts HitPause and Knockback down, and holds or pushes their bodies. In 3D it also
/// stuns and slows characters.
class RecoilSystem final : public ISystem {
public:
    void physics(Scene& scene) override;
};

} // namespace septet::combat
