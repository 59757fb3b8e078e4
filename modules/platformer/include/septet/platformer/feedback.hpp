#pragma once

#include <septet/engine/scene/system.hpp>

// The preset's effects and banner. A game can remove these systems to show its own, and nothing else changes.
namespace septet::platformer {

/// Defines the cues `jump`, `air_jump`, `land`, `spring`, `stomp`, `coin`, `respawn`, `checkpoint` and `win`, with
/// their dust and sparkles, and plays them for this module's events.
class DustSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Render: draws the banner "CLEAR!" once a Goal has been reached.
class TallySystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::platformer
