#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// A shape of plain colour, or a thick line, which moves, turns and scales with its entity.
struct Polygon {
    std::vector<glm::vec2> points{}; ///< From the entity. It may be concave, but must not cross itself.
    Color color{};                   ///< Of the inside, if it is closed.
    Color line_color{};
    float thickness = 0; ///< Of the line along its points, in pixels.
    bool closed = true;
    Blend blend = Blend::alpha;
    int layer = layers::actors;
    float depth = 0; ///< Added to the entity's y for the order.

    void visit(IVisitor& v);
};

/// A ribbon along the way that the entity has lately come. A teleport starts it anew.
struct Trail {
    float seconds = 0.4F; ///< That each part of it lasts.
    Color color{};
    std::optional<Color> end_color{}; ///< By default `color`, faded to nothing.
    float thickness = 4;              ///< In pixels, at the entity.
    float end_thickness = 0;
    glm::vec2 offset{}; ///< From the entity, with which it turns and scales.
    Blend blend = Blend::alpha;
    int layer = layers::actors - 1;

    struct Point {
        glm::vec2 position;
        double time;
    };
    std::vector<Point> points{}; ///< Kept by `ShapeSystem`, the oldest first. They are not saved.

    void visit(IVisitor& v);
};

/// Animate: adds to each Trail, and drops what is old. Render: draws each Polygon and Trail, with its Shading.
class ShapeSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    void draw(const Entity& entity, const Polygon& polygon, RenderContext& context);
    void draw(const Entity& entity, const Trail& trail, RenderContext& context);

    std::vector<glm::vec2> corners_;
    std::vector<LinePoint> ribbon_;
};

} // namespace septet::pixel
