#include <septet/pixel/shapes.hpp>

#include "drawing.hpp"

#include <septet/engine/draw/shading.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet::pixel {

void Polygon::visit(IVisitor& v) {
    v.field("points", points);
    v.field("color", color);
    v.field("line_color", line_color);
    v.field("thickness", thickness, {.min = 0});
    v.field("closed", closed);
    v.field("blend", blend);
    v.field("layer", layer);
    v.field("depth", depth);
}

void Trail::visit(IVisitor& v) {
    v.field("seconds", seconds, {.min = 0, .max = 600});
    v.field("color", color);
    v.field("end_color", end_color);
    v.field("thickness", thickness, {.min = 0});
    v.field("end_thickness", end_thickness, {.min = 0});
    v.field("offset", offset);
    v.field("blend", blend);
    v.field("layer", layer);
}

void ShapeSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& moved) {
        if (auto* trail = scene.find<Trail>(moved.entity)) trail->points.clear();
    });
}

void ShapeSystem::animate(Scene& scene) {
    const double now = scene.time() + static_cast<double>(scene.dt());
    scene.each<Trail>([&](const Entity& entity, Trail& trail) {
        // One that is too old stays, as the end to which the ribbon shrinks.
        const double oldest = now - static_cast<double>(trail.seconds + 2 * scene.dt());
        std::erase_if(trail.points, [oldest](const Trail::Point& point) { return !(point.time >= oldest); });
        trail.points.push_back({DrawnPose(entity, entity.position, 1).to_world(trail.offset), now});
    });
}

void ShapeSystem::render(const Scene& scene, RenderContext& context) {
    scene.each<Polygon>([&](const Entity& entity, const Polygon& polygon) { draw(entity, polygon, context); });
    scene.each<Trail>([&](const Entity& entity, const Trail& trail) { draw(entity, trail, context); });
}

void ShapeSystem::draw(const Entity& entity, const Polygon& polygon, RenderContext& context) {
    const DrawnPose pose(entity, context);
    corners_.clear();
    for (const glm::vec2 point : polygon.points) corners_.push_back(pose.to_world(point));
    if (!overlaps(Rect::around(corners_).grown(glm::vec2(2 * polygon.thickness + 1)), context.view())) return;
    const DrawOrder order{polygon.layer, context.position(entity).y + polygon.depth};
    const Paint paint{polygon.blend, shading_of(entity)};
    if (polygon.closed && polygon.color.a > 0) context.fill_polygon(corners_, polygon.color, order, paint);
    if (!(polygon.thickness > 0)) return;
    polygon.closed ? context.outline_polygon(corners_, polygon.line_color, polygon.thickness, order, paint)
                   : context.polyline(corners_, polygon.line_color, polygon.thickness, order, paint);
}

void ShapeSystem::draw(const Entity& entity, const Trail& trail, RenderContext& context) {
    if (trail.points.empty() || !(trail.seconds > 0)) return;
    const double now = trail.points.back().time - static_cast<double>((1 - context.alpha()) * entity.scene().dt());
    const Color end_color = trail.end_color.value_or(trail.color.faded(0));
    ribbon_.assign({{DrawnPose(entity, context).to_world(trail.offset), trail.color, trail.thickness}});
    Rect bounds{ribbon_.front().position, {}};
    float last_age = 0;
    for (auto point = trail.points.rbegin(); point != trail.points.rend() && last_age < 1; ++point) {
        const float age = static_cast<float>(now - point->time) / trail.seconds;
        if (!(age > last_age)) continue;
        const float share = std::min((1 - last_age) / (age - last_age), 1.0F);
        last_age = std::min(age, 1.0F);
        ribbon_.push_back({glm::mix(ribbon_.back().position, point->position, share),
                           mix(trail.color, end_color, last_age),
                           glm::mix(trail.thickness, trail.end_thickness, last_age)});
        bounds = bounds.joined({ribbon_.back().position, {}});
    }
    if (!overlaps(bounds.grown(glm::vec2(2 * std::max(trail.thickness, trail.end_thickness))), context.view())) return;
    context.ribbon(ribbon_, {trail.layer, context.position(entity).y}, {trail.blend, shading_of(entity)});
}

} // namespace septet::pixel
