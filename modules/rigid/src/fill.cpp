#include <septet/rigid/fill.hpp>

#include "drawing.hpp"

namespace septet::rigid {
namespace {

Color edge_of(Color color) {
    return mix(color, {0, 0, 0, color.a}, 0.5F);
}

void draw_body(RenderContext& context, const Entity& entity, const Body& body, const Fill& fill) {
    const float angle = angle_of(entity, context.alpha());
    const Outline outline = drawn_outline(entity, body, context);
    if (!overlaps(outline.bounds(), context.view())) return;
    const glm::vec2 middle = outline.center();
    const DrawOrder order{fill.layer, outline.bounds().bottom()};
    const Color edge = edge_of(fill.color);
    if (body.shape == Shape::box) {
        const auto draw = [&](glm::vec2 size, Color color) {
            context.draw(
                {.position = middle, .size = size, .pivot = glm::vec2(0.5F), .rotation = angle, .color = color}, order);
        };
        const bool has_edge = std::min(body.size.x, body.size.y) >= 3;
        // A thin one is drawn a little long, so that the links of a rope show no gaps.
        if (!has_edge) return draw(body.size + glm::vec2(0.5F, 0), fill.color);
        draw(body.size, edge);
        draw(body.size - 2.0F, fill.color);
    } else if (body.shape == Shape::circle) {
        const float radius = body.size.x / 2;
        context.fill(Circle{middle, radius}, edge, order);
        context.fill(Circle{middle, std::max(radius - 1, radius / 2)}, fill.color, order);
        context.line(middle, middle + rotated({radius - 0.5F, 0}, angle), edge, 1, order); // to show it turning
    } else {
        context.fill_polygon(outline.corners(), fill.color, order);
        context.outline_polygon(outline.corners(), edge, 1, order);
    }
}

} // namespace

void FillSystem::render(const Scene& scene, RenderContext& context) {
    scene.each<const Fill, const Joint>([&](const Entity& owner, const Fill& fill, const Joint& joint) {
        if (const auto line = line_of(owner, joint, context); line && line->from != line->to)
            context.line(line->from, line->to, edge_of(fill.color), 1, {fill.layer - 1});
    });
    scene.each<const Fill, const Body>(
        [&](const Entity& entity, const Fill& fill, const Body& body) { draw_body(context, entity, body, fill); });
}

} // namespace septet::rigid
