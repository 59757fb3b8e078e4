#include "terrain.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

/// An edge that misses a cell's by less than this, in pixels, lies on it.
constexpr float edge_slack = 0.01F;

IntRect cells_under(const TileGrid& grid, const Rect& area) {
    const glm::ivec2 first = grid.cell_at(area.position + edge_slack);
    return {first, grid.cell_at(area.end() - edge_slack) + 1 - first};
}

/// A point of a tile of size 1, once the tile is flipped.
glm::vec2 flipped(glm::vec2 point, Tile tile) {
    if (tile.has(Tile::flip_diagonal)) point = {point.y, point.x};
    return {tile.has(Tile::flip_x) ? 1 - point.x : point.x, tile.has(Tile::flip_y) ? 1 - point.y : point.y};
}

/// Whether a one-way tile is stood on at its shapes and not at its top edge. A cell is one-way as a whole, so the
/// shapes must stay in theirs.
bool is_low_ledge(const TileKind& kind, Tile tile, bool fits_its_cell) {
    return fits_its_cell && std::ranges::all_of(kind.boxes, [&](const Rect& box) {
               return std::min(flipped(box.position, tile).y, flipped(box.end(), tile).y) > 0;
           });
}

/// Adds what tiles do to a block of the grid's cells, and leaves all others alone.
class TerrainPainter {
public:
    TerrainPainter(TileGrid& grid, const Level& level, const IntRect& cells)
        : grid_(grid), level_(level), cells_(cells) {}

    void paint(const Tilemap& tilemap) {
        const Rect area = grid_.rect_of(cells_.position).joined(grid_.rect_of(cells_.end() - 1));
        for (std::size_t i = 0; i < level_.roles.size() && i < tilemap.layers.size(); ++i) {
            if (level_.roles[i].kind != LayerRole::Kind::image)
                add_layer(tilemap, tilemap.layers[i], level_.roles[i].walls, area);
        }
        level_.walls.each_in(area, [&](const LooseTile& shape) { add_shape(shape.tile, shape.rect); });
    }

private:
    void add_layer(const Tilemap& tilemap, const TileLayer& layer, bool walls, const Rect& area) {
        const glm::vec2 offset = layer.style.offset;
        const Rect reach = area.moved(-offset).grown(glm::vec2(layer.overhang));
        layer.layout.each_run(layer.cells, reach, [&](glm::ivec2 cell, glm::ivec2 step, int count) {
            for (; count > 0; --count, cell += step) {
                const Tile tile = layer.tiles[layer.offset_of(cell)];
                if (!tile || (!walls && kind_of(tile) == nullptr)) continue;
                const Rect place = layer.layout.rect_of(cell).moved(offset);
                const TileArt& art = tilemap.art.at(tile.index());
                add_tile(tile, walls, place,
                         art.picture.texture ? art.rect_in(place, tile.has(Tile::flip_diagonal)) : place);
            }
        });
        layer.loose.each_in(reach, [&](const LooseTile& loose) {
            // On whole pixels, a wood of freely placed trees needs few different terrains.
            const glm::vec2 shift = glm::round(loose.rect.position + offset) - loose.rect.position;
            add_tile(loose.tile, walls, loose.bounds().moved(shift), loose.rect.moved(shift), loose.rotation);
        });
    }

    void add_shape(Tile tile, const Rect& box) {
        const Rect cell = grid_.rect_of(grid_.cell_at(box.position + edge_slack));
        if (!tile || !kind_of(tile)->one_way || box.top() < cell.top() + 1) return add_tile(tile, true, box, box);
        const Rect ledge{box.position, {box.size.x, std::min(box.size.y, cell.bottom() - box.top())}};
        add_wall(ledge);
        change(ledge, [](Terrain& terrain, const Rect& /*cell*/) { terrain.one_way = true; });
    }

    const TileKind* kind_of(Tile tile) const {
        return tile.index() < level_.kinds.size() ? level_.kinds[tile.index()].get() : nullptr;
    }

    /// `place` is what it fills, and `picture` what its shapes are drawn on.
    void add_tile(Tile tile, bool walls, const Rect& place, const Rect& picture, float rotation = 0) {
        const TileKind* kind = kind_of(tile);
        if (kind == nullptr) {
            if (walls) add_wall(place);
            return;
        }
        std::optional<Slope> slope;
        if (kind->slope && (kind->solid != false || kind->boxes.empty())) {
            Outline outline = outline_of(*kind->slope);
            for (glm::vec2& point : outline) point = flipped(point, tile);
            const bool fills_a_cell = place.size == grid_.cell_size() && picture.size == place.size && rotation == 0;
            if (fills_a_cell) slope = tile.bits == tile.index() ? kind->slope : slope_of(outline);
            if (!slope) add_polygon(std::move(outline), picture, rotation); // as a ceiling, say
        } else if (kind->ladder || kind->boxes.empty() ||
                   (kind->one_way && !is_low_ledge(*kind, tile, place == picture))) {
            if (kind->solid.value_or(walls && !kind->passable())) add_wall(place);
        } else if (kind->solid != false) {
            for (const Rect& box : kind->boxes) {
                add_polygon(corners_of(Rect::between(flipped(box.position, tile), flipped(box.end(), tile))), picture,
                            rotation);
            }
        }
        if (!kind->passable() && !kind->surface) return;

        // These cannot fill part of a cell, so they go to the cells that they mostly cover.
        const Rect core =
            place.grown(-glm::min(place.size * 0.5F - 2 * edge_slack, grid_.cell_size() * 0.5F - 2 * edge_slack));
        change(core, [&](Terrain& terrain, const Rect& /*cell*/) {
            terrain.one_way = terrain.one_way || kind->one_way;
            terrain.ladder = terrain.ladder || kind->ladder;
            terrain.damage = std::max(terrain.damage, kind->damage);
            terrain.surface = kind->surface.value_or(terrain.surface);
            if (slope && !terrain.solid) terrain.slope = slope;
        });
    }

    /// The outline is in a tile of size 1.
    void add_polygon(Outline outline, const Rect& picture, float rotation) {
        for (glm::vec2& point : outline) point = picture.center() + turned((point - 0.5F) * picture.size, rotation);
        for (const Rect& box : fill_with_boxes(outline)) add_wall(box);
    }

    void add_wall(const Rect& box) {
        change(box, [&](Terrain& terrain, const Rect& cell) {
            constexpr float steps = 16; // to a pixel, so that equal tiles far apart give equal terrain
            const auto inside = [&](glm::vec2 point) {
                return glm::round((cell.nearest_to(point) - cell.position) * steps) / steps;
            };
            const Rect part = Rect::between(inside(box.position), inside(box.end()));
            if (part.size.x >= cell.size.x - edge_slack && part.size.y >= cell.size.y - edge_slack)
                terrain.solid = true;
            if (terrain.solid) {
                terrain.boxes.clear();
                terrain.slope.reset();
            } else if (!part.empty() && std::ranges::find(terrain.boxes, part) == terrain.boxes.end()) {
                terrain.boxes.push_back(part);
            }
        });
    }

    template <class Fn> void change(const Rect& area, const Fn& fn) {
        const IntRect cells = cells_under(grid_, area).clipped(cells_);
        for (int y = cells.position.y; y < cells.end().y; ++y) {
            for (int x = cells.position.x; x < cells.end().x; ++x) {
                Terrain terrain = grid_.at({x, y});
                fn(terrain, grid_.rect_of({x, y}));
                grid_.set({x, y}, terrain);
            }
        }
    }

    TileGrid& grid_;
    const Level& level_;
    IntRect cells_;
};

} // namespace

TileGrid terrain_of(const Level& level, const Tilemap& tilemap) {
    if (level.layout.projection != TileProjection::orthogonal || level.cells.empty()) return {};
    try {
        TileGrid grid(level.cells, level.layout.cell_size, level.layout.origin);
        TerrainPainter(grid, level, level.cells).paint(tilemap);
        return grid;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", level.place, error.what()));
    }
}

IntRect refresh_terrain(TileGrid& grid, const Level& level, const Tilemap& tilemap, const Rect& area) {
    const IntRect cells = cells_under(grid, area).clipped(grid.cells());
    if (cells.empty()) return {};
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) grid.set({x, y}, {});
    }
    TerrainPainter(grid, level, cells).paint(tilemap);
    return cells;
}

} // namespace septet::maps
