#include "walls.hpp"

#include <septet/motion/surfaces.hpp>

namespace septet::motion {

IntRect cells_under(const TileGrid& grid, const Rect& area) {
    const Rect bounds = grid.bounds();
    const glm::vec2 min = glm::max(area.position, bounds.position);
    const glm::vec2 max = glm::min(area.end(), bounds.end());
    if (grid.cells().empty() || min.x > max.x || min.y > max.y) return {};
    const glm::ivec2 first = grid.cell_at(min);
    return IntRect{first, grid.cell_at(max) - first + 1}.clipped(grid.cells());
}

Walls::Walls(AskedScene scene, std::optional<View> view, const ColliderIndex* platforms)
    : scene_(scene),
      grid_(std::as_const(scene.scene()).singleton<TileGrid>()),
      settings_(std::as_const(scene.scene()).singleton<MotionSettings>()),
      view_(view.value_or(settings_.view)),
      platforms_(platforms) {}

void Walls::each(const Rect& area, Layers mask, FunctionRef<void(const Wall&)> fn) const {
    if ((mask & (layer::walls | layer::water | layer::pits)) == 0 || grid_.cells().empty()) return;
    const bool walls = (mask & layer::walls) != 0;
    const IntRect cells = cells_under(grid_, area);
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid_.at({x, y});
            if (walls) each_in_cell({x, y}, terrain, fn);
            const bool shunned = (terrain.surface == Surface::water && (mask & layer::water) != 0) ||
                                 (terrain.surface == Surface::pit && (mask & layer::pits) != 0);
            if (shunned && !bridged({x, y}, terrain.surface)) fn({grid_.rect_of({x, y}), {x, y}});
        }
    }
    if (walls && settings_.fenced) each_fence(area, fn);
}

void Walls::each_in_cell(glm::ivec2 cell, const Terrain& terrain, FunctionRef<void(const Wall&)> fn) const {
    if (terrain.one_way && !side_view()) return;
    if (terrain.slope) {
        fn({grid_.rect_of(cell), cell, &*terrain.slope, terrain.one_way});
    } else if (is_whole_wall(terrain)) {
        fn({.rect = grid_.rect_of(cell), .cell = cell, .whole = true});
    } else if (!terrain.boxes.empty()) {
        for (const Rect& box : terrain.boxes) {
            fn({.rect = box.moved(grid_.rect_of(cell).position), .cell = cell, .one_way = terrain.one_way});
        }
    } else if (terrain.one_way || (terrain.ladder && side_view() && !grid_.at({cell.x, cell.y - 1}).ladder)) {
        fn({.rect = grid_.rect_of(cell), .cell = cell, .one_way = true});
    }
}

void Walls::each_fence(const Rect& area, FunctionRef<void(const Wall&)> fn) const {
    const Rect inside = grid_.bounds();
    const glm::vec2 thick = grid_.cell_size();
    const auto offer = [&](const Rect& rect) {
        if (overlaps(rect.grown({1, 1}), area)) fn({rect, grid_.cell_at(rect.nearest_to(area.center()))});
    };
    constexpr float out_of_reach = 65536;
    const Rect outside = inside.grown({thick.x, side_view() ? out_of_reach : thick.y});
    offer({outside.position, {thick.x, outside.size.y}});
    offer({{inside.right(), outside.top()}, {thick.x, outside.size.y}});
    if (side_view()) return;
    offer({outside.position, {outside.size.x, thick.y}});
    offer({{outside.left(), inside.bottom()}, {outside.size.x, thick.y}});
}

bool Walls::bridged(glm::ivec2 cell, Surface surface) const {
    const glm::vec2 middle = grid_.rect_of(cell).center();
    bool found = false;
    const auto consider = [&](const Placed& placed) {
        const Platform* platform = placed.entity->find<Platform>();
        found = found || (platform != nullptr && platform->surface != surface &&
                          place(*placed.entity, placed.entity->get<Collider>()).contains(middle));
    };
    if (platforms_ != nullptr) {
        platforms_->each({middle, {}}, layer::any, consider);
    } else {
        SceneColliders::each_live(scene_, {middle, {}}, layer::any, consider);
    }
    return found;
}

} // namespace septet::motion
