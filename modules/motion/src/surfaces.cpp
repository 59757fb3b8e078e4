#include <septet/motion/surfaces.hpp>

#include "trails.hpp"
#include "walls.hpp"

#include <fmt/format.h>

namespace septet::motion {
namespace {

Footing footing_from_top(AskedScene asked, glm::vec2 point, EntityId asker) {
    const Scene& scene = asked.scene();
    if (!is_finite(point)) {
        throw Error(fmt::format("motion::footing_at: the point ({}, {}) is not finite", point.x, point.y));
    }
    const auto& grid = scene.singleton<TileGrid>();
    const Terrain& tile = grid.at(grid.cell_at(point));
    Footing footing{tile.surface, tile.damage};
    if (scene.first<Platform>() == nullptr) return footing;

    Rank best;
    SceneColliders::each_live(asked, {point, {}}, layer::any, [&](const Placed& placed) {
        const Platform* platform = placed.entity->find<Platform>();
        if (platform == nullptr || placed.id == asker || !placed.contains(point)) return;
        const Rank rank{glm::distance(point, placed.bounds.center()), placed.bounds.position, placed.id};
        if (footing.platform && !(rank < best)) return;
        footing = {platform->surface, platform->damage, placed.id};
        best = rank;
    });
    return footing;
}

/// The worst of the tiles that the box is in, and of the walls that it leans on.
float damage_around(const TileGrid& grid, const Rect& box) {
    constexpr float hair = 0.05F;
    const Rect inner = box.grown({-hair, -hair});
    const IntRect cells = cells_under(grid, box.grown({hair, hair}));
    float worst = 0;
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid.at({x, y});
            if (terrain.damage <= worst) continue;
            const Rect cell = grid.rect_of({x, y});
            const auto leans_on = [&](const Rect& part) {
                const Rect wall = part.moved(cell.position);
                return overlaps(wall, inner.grown({2 * hair, 0})) || overlaps(wall, inner.grown({0, 2 * hair}));
            };
            const bool touches = !terrain.boxes.empty()
                                     ? std::any_of(terrain.boxes.begin(), terrain.boxes.end(), leans_on)
                                 : terrain.solid || terrain.one_way ? leans_on({{}, cell.size})
                                                                    : overlaps(cell, inner);
            if (touches) worst = terrain.damage;
        }
    }
    return worst;
}

/// In side view.
Footing footing_within(const TileGrid& grid, const Rect& box) {
    return {grid.at(grid.cell_at(box.center())).surface, damage_around(grid, box)};
}

/// The tile under the middle of the feet, or at an edge under either end.
Surface surface_under(const TileGrid& grid, const Rect& box) {
    for (const float x : {box.center().x, box.left() + 0.05F, box.right() - 0.05F}) {
        const Terrain& terrain = grid.at(grid.cell_at({x, box.bottom() + 0.05F}));
        if (terrain.solid || terrain.one_way || terrain.slope || !terrain.boxes.empty()) return terrain.surface;
    }
    return Surface::plain;
}

/// Calls `fn(position, footing)` at short intervals along the path of a fast entity, leaving out both ends.
void each_footing_passed(Entity& entity, FunctionRef<void(glm::vec2, const Footing&)> fn) {
    const Path path = Path::of(entity);
    if (longer_side(path.move) <= short_move) return;
    Scene& scene = entity.scene();
    const Collider* collider = entity.find<Collider>();
    const bool from_top = view_of(entity) == View::top_down || collider == nullptr;
    if (from_top && (entity.position.z > 0 || entity.previous_position().z > 0)) return;
    // A platform that carries it was under it all the way, and is no longer there to be found.
    if (const Body* body = entity.find<Body>(); from_top && body != nullptr) {
        const Entity* ground = scene.find(body->ground);
        if (ground != nullptr && ground->position != ground->previous_position()) return;
    }

    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    const Rect shape = collider != nullptr ? collider->bounds({}) : Rect{};
    for (float from = 0; from < 1;) {
        const float to = path.next_bend(from);
        const glm::vec2 start = path.at(from);
        const glm::vec2 leg = path.at(to) - start;
        const int looks = static_cast<int>(std::clamp(std::ceil(longer_side(leg) / short_move), 1.0F, 4096.0F));
        for (int look = 1; look <= (to < 1 ? looks : looks - 1); ++look) {
            const glm::vec2 position = start + leg * (static_cast<float>(look) / static_cast<float>(looks));
            const Rect box = shape.moved(position);
            fn(position, from_top ? footing_from_top(scene, box.center(), entity.id()) : footing_within(grid, box));
        }
        from = to;
    }
}

Footing footing_now(Entity& entity) {
    Scene& scene = entity.scene();
    const Collider* collider = entity.find<Collider>();
    if (view_of(entity) == View::top_down || collider == nullptr) {
        return entity.position.z > 0 ? Footing{} : footing_from_top(scene, center_of(entity), entity.id());
    }

    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    const Rect box = place(entity, *collider).bounds;
    Footing footing = footing_within(grid, box);
    const Body* body = entity.find<Body>();
    if (body == nullptr || !body->grounded) return footing;

    Surface under = body->ground ? Surface::plain : surface_under(grid, box);
    if (const Platform* platform = scene.find<Platform>(body->ground)) {
        under = platform->surface;
        footing.damage = std::max(footing.damage, platform->damage);
        footing.platform = body->ground;
    }
    if (footing.surface == Surface::plain) footing.surface = under;
    return footing;
}

} // namespace

glm::vec2 center_of(const Entity& entity) {
    const auto* collider = entity.find<Collider>();
    return collider != nullptr ? collider->bounds(entity.position).center() : glm::vec2(entity.position);
}

Footing footing_at(Scene& scene, glm::vec2 point) {
    return footing_from_top(scene, point, {});
}

Footing footing_at(const Scene& scene, glm::vec2 point) {
    return footing_from_top(scene, point, {});
}

Footing footing_of(Entity& entity) {
    Footing footing = footing_now(entity);
    each_footing_passed(
        entity, [&](glm::vec2, const Footing& passed) { footing.damage = std::max(footing.damage, passed.damage); });
    return footing;
}

std::optional<glm::vec2> crossing_of(Entity& entity, Surface surface) {
    std::optional<glm::vec2> first;
    each_footing_passed(entity, [&](glm::vec2 position, const Footing& passed) {
        if (!first && passed.surface == surface) first = position;
    });
    return first;
}

} // namespace septet::motion
