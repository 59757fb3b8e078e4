#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::rigid {

/// Draws the shape of the entity's rigid `Body` in one colour, with a darker edge, and its `Joint` if that is a spring
/// or a rope. It stands in for a sprite.
struct Fill {
    Color color = Color::rgb(0xb9814f);
    int layer = layers::actors;

    void visit(IVisitor& v);
};

/// Render: reads Fill, Body and Joint.
class FillSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::rigid
