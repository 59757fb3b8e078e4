#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/sheet.hpp>

// What the bundle shows of the game. A game with its own removes these systems, and nothing else changes.
namespace septet::platformer {

/// Hears the bundle's events, and answers with dust, sparkles and screen shake.
class DustSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Render: draws the coins of the Tally, once there are any, and a banner when a Goal is reached.
class TallySystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    Asset<pixel::Sheet> coin_;
    Asset<pixel::Sheet> letters_;
};

} // namespace septet::platformer
