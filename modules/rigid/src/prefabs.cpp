#include "prefabs.hpp"

#include "checks.hpp"

#include <septet/feedback.hpp>

namespace septet::rigid {
namespace {

/// A map's object stands on the box round it. A body that is turned stands on its own bottom edge.
void turn_as_drawn(Entity& entity, Body& body, const PrefabArgs& args) {
    const float angle = args.get("rotation", 0.0F);
    if (angle == 0) return;
    const glm::vec2 middle = glm::vec2(entity.position) - glm::vec2(0, body.size.y / 2);
    body.size = args.get("unturned_size", body.size);
    entity.position = {middle + rotated({0, body.size.y / 2}, angle), entity.position.z};
    entity.add(Orientation::angled(angle));
    if (auto* tile = entity.find<TileSprite>()) {
        tile->placed.rect = Rect::centered({0, -body.size.y / 2}, body.size);
        tile->placed.rotation = 0;
    }
}

void add_look(Entity& entity, const PrefabArgs& args) {
    const Scene& scene = entity.scene();
    if (const auto name = args.get<std::string>("sprite", {}); !name.empty()) {
        feedback::show_picture(entity, feedback::require_picture(scene, name));
    } else if (const feedback::Picture& own = feedback::find_own_picture(scene, entity.prefab())) {
        feedback::show_picture(entity, own);
    } else if (!entity.has<TileSprite>()) {
        entity.add<Fill>({args.get("color", Fill{}.color)});
    }
}

/// Gives it a rope that goes to the last point of a line, or else to `usual_end`.
Rope& add_rope(Entity& entity, const PrefabArgs& args, glm::vec2 usual_end) {
    const auto points = args.get<std::vector<glm::vec2>>("points", {});
    const glm::vec2 end = points.empty() ? usual_end : points.back() - glm::vec2(entity.position);
    // So that a change of map takes it away.
    entity.add<motion::Collider>({.size = {1, 1}, .layer = motion::layer::none, .mask = motion::layer::none});
    return entity.add<Rope>({.end = end,
                             .other = args.get("to", EntityId{}),
                             .color = args.get("color", Rope{}.color),
                             .prefab = args.get<std::string>("link", {})});
}

} // namespace

void make_body(Entity& entity, const PrefabArgs& args) {
    auto& body = entity.add<Body>({.size = args.get("size", Body{}.size)});
    const auto shape = args.get<std::string>("shape", {});
    if (shape == "polygon") {
        body.shape = Shape::polygon;
        body.points = args.get<std::vector<glm::vec2>>("points");
        for (glm::vec2& point : body.points) point -= glm::vec2(entity.position);
    } else {
        turn_as_drawn(entity, body, args);
    }
    if (shape == "ellipse") {
        if (std::abs(body.size.x - body.size.y) > 1) throw Error("an ellipse must be a circle to be a rigid body");
        body.shape = Shape::circle;
        body.angular_damping = 0.6F;
    }
    body.mass = args.get("mass", body.mass);
    body.friction = args.get("friction", body.friction);
    body.bounce = args.get("bounce", body.bounce);
    check(entity, body);
    add_look(entity, args);

    const Outline outline(body, {}, 0);
    entity.add<combat::Hurtbox>({outline.bounds()});
    if (args.get("pinned", false)) entity.add<Joint>({.anchor = outline.center()});
}

void make_rope(Entity& entity, const PrefabArgs& args) {
    Rope& rope = add_rope(entity, args, Rope{}.end);
    rope.tied = args.get("tied", false);
    rope.sag = args.get("sag", rope.tied ? std::abs(rope.end.x) / 8 : 0);
    check(entity, rope);
}

void make_bridge(Entity& entity, const PrefabArgs& args) {
    Rope& rope = add_rope(entity, args, {64, 0});
    rope.tied = rope.walkable = true;
    rope.sag = args.get("sag", std::abs(rope.end.x) / 16);
    rope.link_size = {8, 4};
    entity.position.y += rope.link_size.y / 2; // the line is where feet go
    check(entity, rope);
}

} // namespace septet::rigid
