#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::flow {

/// The pause menu, game over and the HUD. It adds `HeroBundle` and `ui::UiBundle`, but no physics or renderer, so it
/// works in 2D and 3D scenes.
class FlowBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow
