#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// Plays the cues `sword`, `select`, `hookshot`, `latch`, `block`, `fall`, `splash`, `appear` and `solved` for this
/// module's events. Nothing in the simulation depends on it.
class TopDownFeedbackSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Render: draws each player's selected tool in that player's corner of the HUD, if `flow::Hud::tools` is set.
class ToolHudSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::topdown
