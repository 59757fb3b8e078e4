#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// Draws the tiles that are in view.
/// Render: reads Tilemap, and the TileSprite of each entity that owns no Sprite.
class TileSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel
