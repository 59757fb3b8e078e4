#pragma once

#include <septet/engine/platform/null.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::test {

/// One quad as the renderer got it.
struct DrawnSprite {
    Rect box;
    Rect uv;
    Color color;
    glm::ivec2 texture_size; ///< Zero for plain colour.
};

/// What a scene draws now, back to front.
inline std::vector<DrawnSprite> sprites_of(const Scene& scene, glm::ivec2 window = {320, 180}) {
    struct Log final : NullRenderer {
        using NullRenderer::NullRenderer;
        void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& state) override {
            const glm::ivec2 size = state.textures[0] != nullptr ? state.textures[0]->size() : glm::ivec2(0);
            for (const SpriteInstance& sprite : sprites) {
                const Rect box = Rect::between(sprite.corner, sprite.corner + sprite.across + sprite.down);
                drawn.push_back({box, sprite.uv, sprite.color, size});
            }
        }
        std::vector<DrawnSprite> drawn;
    };
    Log log(window);
    scene.render(log);
    return log.drawn;
}

} // namespace septet::test
