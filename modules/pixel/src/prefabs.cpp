// What a map can place with no code. A map gives an object's `size`, and its `points` in the world.

#include "drawing.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>
#include <septet/pixel/light.hpp>
#include <septet/pixel/shapes.hpp>

namespace septet::pixel {
namespace {

/// The box round the object, from its entity.
Rect box_of_object(const PrefabArgs& args, glm::vec2 usual_size) {
    const glm::vec2 size = args.get("size", usual_size);
    return {size * glm::vec2(-0.5F, -1), size};
}

std::vector<glm::vec2> outline_of_object(const Entity& entity, const PrefabArgs& args) {
    std::vector<glm::vec2> points = args.get("points", std::vector<glm::vec2>());
    for (glm::vec2& point : points) point -= glm::vec2(entity.position);
    if (!points.empty()) return points;
    const Rect box = box_of_object(args, glm::vec2(16));
    const glm::vec2 half = args.get("unturned_size", box.size) * 0.5F;
    constexpr int ellipse_corners = 24;
    if (args.get<std::string>("shape", "") == "ellipse") {
        for (int i = 0; i < ellipse_corners; ++i)
            points.push_back(half *
                             rotated({1, 0}, static_cast<float>(2 * i) * std::numbers::pi_v<float> / ellipse_corners));
    } else {
        for (const glm::vec2 corner : Rect{-half, 2.0F * half}.corners()) points.push_back(corner);
    }
    for (glm::vec2& point : points) point = box.center() + rotated(point, args.get("rotation", 0.0F));
    return points;
}

void build_light(Entity& entity, const PrefabArgs& args) {
    const Rect box = box_of_object(args, {});
    const bool is_ring = args.get<std::string>("shape", "") == "ellipse";
    auto& light = entity.add<Light>({.offset = box.center()});
    light.color = args.get("color", light.color);
    light.range = args.get("range", is_ring ? std::max(box.size.x, box.size.y) / 2 : light.range);
    light.intensity = args.get("intensity", light.intensity);
    light.flicker = args.get("flicker", light.flicker);
    light.shadows = args.get("shadows", light.shadows);
    light.spread = args.get("spread", light.spread);
    if (args.has("rotation")) light.direction = rotated({1, 0}, args.get<float>("rotation"));
}

void build_occluder(Entity& entity, const PrefabArgs& args) {
    auto& points = entity.add<Occluder>({outline_of_object(entity, args)}).points;
    if (args.get<std::string>("shape", "") != "polyline") return;
    // There and back, so that it encloses nothing.
    for (std::size_t i = points.size() - 1; i-- > 1;) points.push_back(points[i]);
}

void build_polygon(Entity& entity, const PrefabArgs& args) {
    const bool closed = args.get<std::string>("shape", "") != "polyline";
    const Color color = args.get("color", colors::white);
    entity.add<Polygon>({.points = outline_of_object(entity, args),
                         .color = color,
                         .line_color = args.get("line_color", color),
                         .thickness = args.get("thickness", closed ? 0.0F : 1.0F),
                         .closed = closed});
}

void build_viewport(Entity& entity, const PrefabArgs& args) {
    const Rect box = box_of_object(args, {48, 32});
    entity.add<Viewport>({.area = {glm::round(box.position), glm::round(box.size)},
                          .space = Space::world,
                          .layer = layers::actors,
                          .camera = {.zoom = args.get("zoom", 1.0F)},
                          .follows = args.get("follows", EntityId())});
}

} // namespace

void add_picture_prefabs(Prefabs& prefabs) {
    /// Prefab pixel/light: A 2D `Light`, which shines from the middle of the map's object. An ellipse gives the range,
    /// and the object's rotation turns a cone. Arguments: `color` (white), `range` (64, or an ellipse's longer radius),
    /// `intensity` (1), `flicker` (0), `shadows` (`hard`), `spread` (a full turn, in radians), and the object's
    /// `shape`, `size` and `rotation`.
    prefabs.add_fallback("pixel/light", build_light);
    /// Prefab pixel/occluder: An `Occluder` in the shape of the map's object. It casts 2D shadows and blocks no
    /// movement. Arguments: the object's `shape`, `size` (16 by 16), `unturned_size`, `points` and `rotation`.
    prefabs.add_fallback("pixel/occluder", build_occluder);
    /// Prefab pixel/polygon: A `Polygon` that draws the shape of the map's object; a polyline is drawn as a line.
    /// Arguments: `color` (white), `line_color` (the same as `color`), `thickness` (0, or 1 for a polyline), and the
    /// object's `shape`, `size` (16 by 16), `unturned_size`, `points` and `rotation`.
    prefabs.add_fallback("pixel/polygon", build_polygon);
    /// Prefab pixel/viewport: A monitor in the world: a `Viewport` that fills the map's rectangle. Arguments: `follows`
    /// (none; the object that its camera stays on), `zoom` (1), `size` (48 by 32).
    prefabs.add_fallback("pixel/viewport", build_viewport);
}

} // namespace septet::pixel
