#pragma once

#include <septet/engine/scene/system.hpp>

// What the preset shows of the game. A game with its own removes these systems, and nothing else changes.
namespace septet::platformer {

/// Defines this module's cues, and plays them for its events.
class DustSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Render: draws a banner when a Goal is reached.
class TallySystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::platformer
