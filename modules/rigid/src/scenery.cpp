#include "scenery.hpp"

namespace septet::rigid {
namespace {

constexpr float one_way_thickness = 4;
constexpr float ice_friction = 0.005F;

/// Whether it fills its cell from side to side, and so can be one piece with its neighbours.
bool spans_cell(const Terrain& terrain) {
    return terrain.solid || (terrain.one_way && terrain.boxes.empty() && !terrain.slope);
}

bool is_alike(const Terrain& a, const Terrain& b) {
    return spans_cell(a) && spans_cell(b) && a.solid == b.solid && a.surface == b.surface;
}

bullet::Volume volume_of(const Rect& box) {
    return {.size = slab(box.size), .center = to_metres(box.center())};
}

/// From the strip's top left corner.
std::vector<bullet::Volume> volumes_of(const Terrain& terrain, glm::vec2 size) {
    if (spans_cell(terrain)) return {volume_of({{}, {size.x, terrain.solid ? size.y : one_way_thickness}})};
    std::vector<bullet::Volume> volumes;
    for (const Rect& box : terrain.boxes) {
        if (box.size.x > 0.1F && box.size.y > 0.1F) volumes.push_back(volume_of(box));
    }
    if (terrain.slope) {
        // A little deeper than the cell, so that a slope of no height still has a volume.
        const std::array<glm::vec2, 4> corners{{{0, size.y * (1 - terrain.slope->left)},
                                                {size.x, size.y * (1 - terrain.slope->right)},
                                                {size.x, size.y + 1},
                                                {0, size.y + 1}}};
        volumes.push_back({.shape = bullet::Shape::hull, .geometry = prism(corners)});
    }
    return volumes;
}

void make_box(Entity& proxy, const Rect& box, motion::Layers layer) {
    proxy.position = to_metres(box.center());
    proxy.get_or_add<bullet::Collider>() = {.size = slab(box.size), .layer = layer};
    proxy.get_or_add<bullet::Solid>();
}

} // namespace

void Scenery::keep_terrain(const Scene& scene, const Rect& area) {
    const auto& grid = scene.singleton<TileGrid>();
    if (grid.cells().empty()) return;
    const glm::ivec2 first = grid.cell_at(area.position);
    const IntRect cells = IntRect{first, grid.cell_at(area.end()) - first + 1}.clipped(grid.cells());
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x;) x = keep_strip(grid, {x, y});
    }
    if (const auto& settings = scene.singleton<motion::MotionSettings>(); settings.fenced)
        keep_fences(grid, settings.view, area);
}

int Scenery::keep_strip(const TileGrid& grid, glm::ivec2 cell) {
    const Terrain& here = grid.at(cell);
    if (!spans_cell(here) && here.boxes.empty() && !here.slope) return cell.x + 1;
    int first = cell.x;
    int last = cell.x;
    // Bounded, since floats grow coarse along a piece that is very long.
    constexpr unsigned longest = 256;
    const auto is_cut_at = [](int column) { return static_cast<unsigned>(column) % longest == 0; };
    while (!is_cut_at(first) && is_alike(here, grid.at({first - 1, cell.y}))) --first;
    while (!is_cut_at(last + 1) && is_alike(here, grid.at({last + 1, cell.y}))) ++last;

    const Terrain& terrain = grid.at({first, cell.y});
    const Rect rect = grid.rect_of({first, cell.y}).joined(grid.rect_of({last, cell.y}));
    auto& [proxy, known, kept] = tiles_.keep({cell.y, first});
    if (known.rect == rect && known.terrain == terrain) return last + 1;
    known = {rect, terrain};
    std::vector<bullet::Volume> volumes = volumes_of(terrain, rect.size);
    proxy->position = to_metres(rect.position);
    auto& collider =
        proxy->get_or_add<bullet::Collider>() = {.layer = volumes.empty() ? motion::layer::none : motion::layer::walls};
    if (terrain.surface == Surface::ice) collider.friction = ice_friction;
    if (spans_cell(terrain)) {
        collider.size = volumes.front().size;
        collider.offset = volumes.front().center;
    } else {
        collider.parts = std::move(volumes);
    }
    proxy->get_or_add<bullet::Solid>();
    return last + 1;
}

void Scenery::keep_fences(const TileGrid& grid, motion::View view, const Rect& area) {
    constexpr float thickness = 64;
    // In side view they have no top, so they reach far above the map.
    const Rect inside = grid.bounds();
    const Rect outside = inside.grown({thickness, view == motion::View::side ? 4096 : thickness});
    const std::array<Rect, 4> fences{{{outside.position, {thickness, outside.size.y}},
                                      {{inside.right(), outside.top()}, {thickness, outside.size.y}},
                                      {outside.position, {outside.size.x, thickness}},
                                      {{outside.left(), inside.bottom()}, {outside.size.x, thickness}}}};
    for (int side = 0; side < (view == motion::View::side ? 2 : 4); ++side) {
        const Rect& fence = fences[static_cast<std::size_t>(side)];
        if (overlaps(fence, area)) make_box(*fences_.keep(side).entity, fence, motion::layer::walls);
    }
}

void Scenery::keep_solid(const Entity& entity) {
    const bool one_way = entity.get<motion::Solid>().one_way;
    if (one_way && entity.scene().singleton<motion::MotionSettings>().view != motion::View::side) return;
    const auto& collider = entity.get<motion::Collider>();
    // From the collider's own terms, since a box at a place in the world has a size that flickers as it moves.
    const Rect own = collider.bounds({});
    Entity& proxy = *solids_.keep(entity.id(), entity.id()).entity;
    make_box(proxy, own, collider.layer);
    proxy.position += to_metres(entity.position);
    if (collider.shape == motion::Shape::circle) proxy.get<bullet::Collider>().shape = bullet::Shape::sphere;
}

void Scenery::drop_the_rest() {
    tiles_.drop_the_rest();
    fences_.drop_the_rest();
    solids_.drop_the_rest();
}

} // namespace septet::rigid
