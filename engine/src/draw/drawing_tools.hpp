#pragma once

#include "draw/draw_queue.hpp"
#include "draw/effect_chain.hpp"
#include "draw/tessellator.hpp"

namespace septet::detail {

/// What one `RenderContext` is for.
struct PictureSetup {
    Screen screen{};
    RenderPass pass{}; ///< It has a viewport.
    float alpha = 1;
    float shader_time = 0;
    Rect view{};
    glm::vec2 view_motion{};
    Camera3D camera_3d{};
    const Viewport* viewport = nullptr;
    const Entity* owner = nullptr;
    bool split = false;
};

/// What a `RenderContext` draws with. A scene keeps it from picture to picture, for its memory, programs and targets.
struct DrawingTools {
    DrawQueue queue;
    Batcher batcher;
    Tessellator tessellator;
    TargetPool targets;
    EffectChain effects{targets};
    std::vector<TargetPool::Lease> borrowed; ///< By systems, until the picture is drawn.
    std::vector<IntRect> clips;              ///< In the viewport's pixels.
    std::optional<Texture> disc;             ///< White, for circles.
};

} // namespace septet::detail
