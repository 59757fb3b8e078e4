#pragma once

#include <septet/engine/scene/scene.hpp>

namespace hopper {

/// Plays the cues of dashes and of clips' events. Animate: leaves a trail behind each dash.
class EffectsSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
};

} // namespace hopper
