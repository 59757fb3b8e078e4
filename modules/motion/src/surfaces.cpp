#include <septet/motion/surfaces.hpp>

#include "walls.hpp"

#include <fmt/format.h>

namespace septet::motion {
namespace {

Footing footing_from_top(Scene& scene, glm::vec2 point, EntityId asker) {
    if (!is_finite(point)) {
        throw Error(fmt::format("motion::footing_at: the point ({}, {}) is not finite", point.x, point.y));
    }
    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    const Terrain& tile = grid.at(grid.cell_at(point));
    Footing footing{tile.surface, tile.damage};
    if (scene.first<Platform>() == nullptr) return footing;

    Rank best;
    SceneColliders::each_live(scene, {point, {}}, layer::any, [&](const Placed& placed) {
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

/// The tile under the middle of the feet, or at an edge under either end.
Surface surface_under(const TileGrid& grid, const Rect& box) {
    for (const float x : {box.center().x, box.left() + 0.05F, box.right() - 0.05F}) {
        const Terrain& terrain = grid.at(grid.cell_at({x, box.bottom() + 0.05F}));
        if (terrain.solid || terrain.one_way || terrain.slope || !terrain.boxes.empty()) return terrain.surface;
    }
    return Surface::plain;
}

} // namespace

glm::vec2 center_of(const Entity& entity) {
    const auto* collider = entity.find<Collider>();
    return collider != nullptr ? collider->bounds(entity.position).center() : glm::vec2(entity.position);
}

Footing footing_at(Scene& scene, glm::vec2 point) {
    return footing_from_top(scene, point, {});
}

Footing footing_of(Entity& entity) {
    Scene& scene = entity.scene();
    const Collider* collider = entity.find<Collider>();
    if (scene.singleton<MotionSettings>().view == View::top_down || collider == nullptr) {
        return entity.position.z > 0 ? Footing{} : footing_from_top(scene, center_of(entity), entity.id());
    }

    const auto& grid = std::as_const(scene).singleton<TileGrid>();
    const Rect box = place(entity, *collider).bounds;
    Footing footing{grid.at(grid.cell_at(box.center())).surface, damage_around(grid, box)};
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

} // namespace septet::motion
