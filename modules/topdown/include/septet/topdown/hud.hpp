#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// Scene component: what the HUD shows.
struct Hud {
    bool hearts = true;
    bool tools = true;
    bool counters = true; ///< Of the items that are `counted`.
    bool prompts = true;  ///< Over what a player can use.
    std::string notice{}; ///< A line at the bottom of the screen, for `notice_seconds`. It may have markup.
    float notice_seconds = 0;

    void visit(IVisitor& v);
};

/// Hears ChestOpened and Locked, and writes a notice. Animate: counts that down. Render: draws each player's hearts and
/// tool in a corner of their own, the counters, prompts and the notice.
class HudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::topdown
