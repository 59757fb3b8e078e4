#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

// What a blow leaves on a 2D screen for a moment. Marks are not saved, and a new one takes the place of the oldest.
namespace septet::feedback {

/// A ring that grows to the circle, and fades.
void show_ring(Scene& scene, const Circle& circle, Color color);
void show_lightning(Scene& scene, glm::vec2 from, glm::vec2 to, Color color);

/// Render: draws the rings and the lightning.
class MarkSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::feedback
