#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// Draws the part of the map that is on screen.
/// Render: reads Tilemap, and TileSprite on entities that own no Sprite.
class TileSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel
