#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// A parallax background, such as hills or clouds: a texture that repeats across the view. While the camera is at the
/// world's origin, the texture's top left corner is at the entity.
struct Backdrop {
    Asset<Texture> texture{};
    glm::vec2 parallax{0.5F};       ///< At 0 the backdrop is fixed to the screen, and at 1 it moves with the world.
    glm::vec2 drift{};              ///< How fast the backdrop scrolls by itself, in pixels a second.
    bool repeat_x = true;           ///< Whether the texture repeats to the left and right.
    bool repeat_y = false;          ///< Whether the texture repeats up and down.
    Color tint{};                   ///< Multiplies the texture's colours.
    int layer = layers::background; ///< The draw layer. Within a layer, a larger `parallax.x` is in front.

    void visit(IVisitor& v);
};

/// Draws parallax backgrounds. Render: draws as many copies of each Backdrop as the view needs.
class BackdropSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel
