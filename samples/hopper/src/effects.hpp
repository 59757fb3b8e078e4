#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/scene/scene.hpp>

namespace hopper {

/// `sounds/NAME.wav`.
septet::Asset<septet::Sound> sound(septet::Scene& scene, const std::string& name);

/// Answers what happens with sounds and puffs. Animate: leaves a trail behind each dash.
class EffectsSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
};

} // namespace hopper
