#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::rigid {

/// Placeholder art for a rigid `Body`: draws its shape in one colour with a darker edge. It also draws the entity's
/// `Joint` if that is a spring or a rope.
struct Fill {
    Color color = Color::rgb(0xb9814f);
    int layer = layers::actors; ///< The drawing layer.

    void visit(IVisitor& v);
};

/// Draws each rigid body that has a Fill.
/// Render: reads Fill, Body and Joint.
class FillSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::rigid
