#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// A far picture, such as hills or clouds. With the camera at the world's origin, its top left corner is at the entity.
struct Backdrop {
    Asset<Texture> texture{};
    glm::vec2 parallax{0.5F}; ///< At 0 it stays on the screen, and at 1 it moves as the world does.
    glm::vec2 drift{};        ///< Pixels a second.
    bool repeat_x = true;
    bool repeat_y = false;
    Color tint{};
    int layer = layers::background; ///< Within a layer, more `parallax.x` is in front.

    void visit(IVisitor& v);
};

/// Render: draws as many copies of each Backdrop as the view needs.
class BackdropSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::pixel
