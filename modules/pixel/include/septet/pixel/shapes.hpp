#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::pixel {

/// Draws a polygon of plain colour, or a thick line. It moves, turns and scales with its entity.
struct Polygon {
    /// The corners, in pixels from the entity. The shape may be concave, but must not cross itself.
    std::vector<glm::vec2> points{};
    Color color{};              ///< The fill colour of a closed polygon.
    Color line_color{};         ///< The colour of the outline.
    float thickness = 0;        ///< The outline's thickness in pixels. Zero draws no outline.
    bool closed = true;         ///< If false, only the line through the points is drawn, with no fill.
    Blend blend = Blend::alpha; ///< The blend mode.
    int layer = layers::actors; ///< The draw layer. Higher layers are in front.
    float depth = 0;            ///< Added to the entity's y when sorting within the layer.

    void visit(IVisitor& v);
};

/// Draws a ribbon along the path that the entity has just travelled. A teleport starts the ribbon anew.
struct Trail {
    float seconds = 0.4F;             ///< How long each part of the ribbon lasts.
    Color color{};                    ///< The colour at the entity.
    std::optional<Color> end_color{}; ///< The colour at the tail. If unset, it is `color` faded to transparent.
    float thickness = 4;              ///< The thickness at the entity, in pixels.
    float end_thickness = 0;          ///< The thickness at the tail, in pixels.
    glm::vec2 offset{};               ///< From the entity to the ribbon's head. It turns and scales with the entity.
    Blend blend = Blend::alpha;       ///< The blend mode.
    int layer = layers::actors - 1;   ///< The draw layer. Higher layers are in front.

    struct Point {
        glm::vec2 position;
        double time;
    };
    std::vector<Point> points{}; ///< State that `ShapeSystem` writes, the oldest first. It is not saved.

    void visit(IVisitor& v);
};

/// Draws polygons and trails. Animate: adds a point to each Trail, and drops its old points.
/// Render: draws each Polygon and Trail, with its Shading.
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
