#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

// Rings and lightning, which show for a moment in 2D. They are not saved, and a new mark replaces the oldest.
namespace septet::feedback {

/// Shows a ring that grows to the size of the circle, and fades.
void show_ring(Scene& scene, const Circle& circle, Color color);
/// Shows a bolt of lightning between two points for a moment.
void show_lightning(Scene& scene, glm::vec2 from, glm::vec2 to, Color color);

/// Render: draws the rings and the lightning of `show_ring` and `show_lightning`.
class MarkSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::feedback
