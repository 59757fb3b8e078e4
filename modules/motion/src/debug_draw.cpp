#include <septet/motion/contacts.hpp>

#include "walls.hpp"

#include <septet/engine/draw/debug.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/motion/route.hpp>
#include <septet/motion/trigger.hpp>

namespace septet::motion {
namespace {

void outline_terrain(const TileGrid& grid, RenderContext& context, const DrawOrder& order) {
    constexpr Color color = Color::rgb(0x4fa4ff, 160);
    const IntRect cells = cells_under(grid, context.view());
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid.at({x, y});
            const Rect rect = grid.rect_of({x, y});
            if (is_whole_wall(terrain)) {
                context.outline(rect, color, 1, order);
            } else if (terrain.slope || (terrain.one_way && terrain.boxes.empty())) {
                const Slope top = terrain.slope.value_or(Slope{1, 1});
                context.line({rect.left(), rect.bottom() - top.left * rect.size.y},
                             {rect.right(), rect.bottom() - top.right * rect.size.y}, color, 1, order);
            } else {
                for (const Rect& box : terrain.boxes) context.outline(box.moved(rect.position), color, 1, order);
            }
        }
    }
}

void outline_collider(const Entity& entity, const Collider& collider, Color idle, RenderContext& context,
                      const DrawOrder& order) {
    const Rect bounds = collider.bounds(context.position(entity));
    if (!overlaps(bounds, context.view())) return;
    const Color color = entity.scene().singleton<Contacts>().of(entity.id()).empty() ? idle : Color::rgb(0xff5a4f);
    if (collider.shape == Shape::circle) {
        context.outline(Circle{bounds.center(), bounds.size.x / 2}, color, 1, order);
    } else {
        context.outline(bounds, color, 1, order);
    }
}

void outline_route(const Entity& entity, const Route& route, RenderContext& context, const DrawOrder& order) {
    constexpr Color color = Color::rgb(0xd98cff);
    const std::vector<glm::vec2>& points = route.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        context.outline(Circle{points[i], 2}, color, 1, order);
        if (i + 1 < points.size() || route.end == RouteEnd::loop)
            context.line(points[i], points[(i + 1) % points.size()], color, 1, order);
    }
    if (route.next < points.size()) context.line(context.position(entity), points[route.next], color, 1, order);
}

} // namespace

void ContactSystem::debug_draw(const Scene& scene, RenderContext& context) {
    const DrawOrder order{.layer = layers::debug};
    if (scene.debug().shows("terrain")) outline_terrain(scene.singleton<TileGrid>(), context, order);
    if (scene.debug().shows("colliders")) {
        scene.each<Collider, Without<Trigger>>([&](const Entity& entity, const Collider& collider) {
            outline_collider(entity, collider, Color::rgb(entity.has<Solid>() ? 0x4fa4ff : 0x63e06b), context, order);
        });
    }
    if (scene.debug().shows("triggers")) {
        scene.each<Collider, Trigger>([&](const Entity& entity, const Collider& collider, const Trigger&) {
            outline_collider(entity, collider, Color::rgb(0xffd24f), context, order);
        });
    }
    if (scene.debug().shows("paths")) {
        scene.each<Route>(
            [&](const Entity& entity, const Route& route) { outline_route(entity, route, context, order); });
    }
}

} // namespace septet::motion
