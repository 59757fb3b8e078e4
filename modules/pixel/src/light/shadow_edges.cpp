#include "light/shadow_edges.hpp"

#include "drawing.hpp"

#include <septet/engine/scene/scene.hpp>

namespace septet::pixel {

void ShadowEdges::collect(const Scene& scene, const RenderContext& context, const Rect& area) {
    edges_.clear();
    if (scene.singleton<Lighting>().walls) add_walls(scene.singleton<TileGrid>(), area);
    scene.each<Occluder>([&](const Entity& entity, const Occluder& occluder) {
        add_occluder(entity, occluder, context);
        if (corners_.size() > 1 && overlaps(Rect::around(corners_), area)) add_outline(corners_);
    });
}

void ShadowEdges::add_walls(const TileGrid& grid, const Rect& area) {
    const Rect map = grid.bounds();
    if (!overlaps(map, area)) return;
    const glm::ivec2 first = grid.cell_at(map.nearest_to(area.position));
    const IntRect cells = IntRect{first, grid.cell_at(map.nearest_to(area.end())) + 1 - first}.clipped(grid.cells());
    for (const glm::ivec2 outwards : {glm::ivec2(0, -1), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0)})
        add_sides(grid, cells, outwards);

    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid.at({x, y});
            if (terrain.solid || terrain.one_way) continue;
            const Rect cell = grid.rect_of({x, y});
            for (const Rect& box : terrain.boxes) add_outline(box.moved(cell.position).corners());
            if (!terrain.slope) continue;
            std::array corners = cell.corners();
            corners[0].y = cell.bottom() - terrain.slope->left * cell.size.y;
            corners[1].y = cell.bottom() - terrain.slope->right * cell.size.y;
            add_outline(corners);
        }
    }
}

void ShadowEdges::add_sides(const TileGrid& grid, const IntRect& cells, glm::ivec2 outwards) {
    const int along = outwards.x == 0 ? 0 : 1;
    const int across = 1 - along;
    const bool forwards = outwards.x - outwards.y > 0;
    const auto side_at = [&](glm::ivec2 cell) { return grid.rect_of(cell + glm::max(outwards, 0)).position; };
    glm::ivec2 cell{};
    for (cell[across] = cells.position[across]; cell[across] < cells.end()[across]; ++cell[across]) {
        std::optional<glm::vec2> start;
        for (cell[along] = cells.position[along]; cell[along] <= cells.end()[along]; ++cell[along]) {
            const bool bare =
                cell[along] < cells.end()[along] && grid.at(cell).solid && !grid.at(cell + outwards).solid;
            if (bare && !start) start = side_at(cell);
            if (bare || !start) continue;
            edges_.push_back(forwards ? Ray{*start, side_at(cell)} : Ray{side_at(cell), *start});
            start.reset();
        }
    }
}

void ShadowEdges::add_occluder(const Entity& entity, const Occluder& occluder, const RenderContext& context) {
    corners_.clear();
    const DrawnPose pose(entity, context);
    for (const glm::vec2 point : occluder.points) corners_.push_back(pose.to_world(point));
    const auto* sprite = occluder.points.empty() ? entity.find<Sprite>() : nullptr;
    if (const auto quad = sprite != nullptr ? sprite_quad(entity, *sprite, context.position(entity)) : std::nullopt) {
        const std::array corners = corners_of(*quad);
        corners_.assign(corners.begin(), corners.end());
    }
}

void ShadowEdges::add_outline(std::span<const glm::vec2> corners) {
    const bool clockwise = signed_area(corners) >= 0;
    glm::vec2 from = corners.back();
    for (const glm::vec2 to : corners) {
        edges_.push_back(clockwise ? Ray{from, to} : Ray{to, from});
        from = to;
    }
}

} // namespace septet::pixel
