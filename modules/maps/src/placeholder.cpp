#include "placeholder.hpp"

#include <algorithm>

namespace septet::maps {
namespace {

enum class Stock : std::uint8_t {
    floor,
    floor_dark,
    wall,
    wall_top,
    ledge,
    ladder,
    ice,
    ice_wall,
    water,
    pit,
    spikes,
    plain
};
constexpr int stock_count = static_cast<int>(Stock::plain) + 1;
constexpr int stock_side = 16;
constexpr std::string_view terrain_layer = "placeholder terrain";

constexpr Color stone = Color::rgb(0x5d6689);

Color brick_pixel(int x, int y) {
    const int along = (x + (y / 8) * 4) % 8;
    if (y % 8 == 7 || along == 7) return Color::rgb(0x454b6b);
    return y % 8 == 0 ? Color::rgb(0x6c7699) : stone;
}

Color stock_pixel(Stock stock, int x, int y) {
    const bool glint = (x + y) % 16 == 6 || ((x + y) % 16 == 9 && x % 8 > 2);
    switch (stock) {
    case Stock::floor: return Color::rgb(0x262a40);
    case Stock::floor_dark: return Color::rgb(0x222539);
    case Stock::wall: return brick_pixel(x, y);
    case Stock::wall_top: return y < 2 ? Color::rgb(y == 0 ? 0xb0bad6 : 0x8b97b8) : brick_pixel(x, y);
    case Stock::ledge:
        return y > 3 ? colors::transparent : Color::rgb(y == 0 ? 0xd9a066 : (y == 3 || x == 15 ? 0x6e4530 : 0xa86f42));
    case Stock::ladder:
        if (x == 2 || x == 3 || x == 12 || x == 13) return Color::rgb(x % 2 == 0 ? 0xd9a066 : 0xa86f42);
        return x > 3 && x < 12 && y % 4 == 1 ? Color::rgb(0xa86f42) : colors::transparent;
    case Stock::ice: return Color::rgb(glint ? 0xe4f6ff : 0x9fd4ec);
    case Stock::ice_wall: return Color::rgb(x == 15 || y == 15 ? 0x5a9cc4 : (glint || y == 0 ? 0xe4f6ff : 0x86c3e3));
    case Stock::water: return Color::rgb(y % 8 == 3 - (x / 2) % 2 && (x + y / 8 * 8) % 16 < 6 ? 0x6fb3ee : 0x2f6dbf);
    case Stock::pit: return Color::rgb(0x08070e);
    case Stock::spikes:
        return std::abs(2 * (x % 8) - 7) > y - 7 ? colors::transparent : Color::rgb(x % 8 < 4 ? 0xf0707a : 0xb83a50);
    case Stock::plain: break;
    }
    return stone;
}

Texture draw_stock() {
    Image image({stock_side * stock_count, stock_side});
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x)
            image.at({x, y}) = stock_pixel(static_cast<Stock>(x / stock_side), x % stock_side, y);
    }
    return {std::move(image), {TextureFilter::nearest}};
}

/// The stock art follows the level's own.
Tile stock_tile(const Level& level, Stock stock) {
    return {static_cast<std::uint32_t>(level.kinds.size()) + static_cast<std::uint32_t>(stock)};
}

std::optional<Stock> stock_for(const Terrain& terrain, const Terrain& above) {
    if (terrain.solid && terrain.surface == Surface::ice) return Stock::ice_wall;
    if (terrain.solid) return above.solid || above.slope ? Stock::wall : Stock::wall_top;
    if (terrain.ladder) return Stock::ladder;
    if (terrain.one_way && terrain.boxes.empty()) return Stock::ledge;
    if (terrain.surface == Surface::water) return Stock::water;
    if (terrain.surface == Surface::pit) return Stock::pit;
    if (terrain.damage > 0) return Stock::spikes;
    if (terrain.surface == Surface::ice && !terrain.slope) return Stock::ice;
    return std::nullopt;
}

void draw_terrain(TileLayer& layer, const Level& level, const TileGrid& grid, const IntRect& cells) {
    const Tile plain = stock_tile(level, Stock::plain);
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid.at({x, y});
            const auto stock = stock_for(terrain, grid.at({x, y - 1}));
            layer.tiles[layer.offset_of({x, y})] = stock ? stock_tile(level, *stock) : Tile{};
            for (const Rect& box : terrain.boxes) layer.loose.add({plain, box.moved(grid.rect_of({x, y}).position)});
            if (!terrain.slope) continue;
            const Rect cell = grid.rect_of({x, y});
            for (int column = 0; column < stock_side; ++column) {
                const float from = static_cast<float>(column) / stock_side;
                const float height = glm::mix(terrain.slope->left, terrain.slope->right, from + 0.5F / stock_side);
                layer.loose.add({plain,
                                 {cell.position + glm::vec2(from, 1 - height) * cell.size,
                                  glm::vec2(1.0F / stock_side, height) * cell.size}});
            }
        }
    }
}

/// Which sorts of thing the visible layers hold.
struct Contents {
    bool pictured_tiles = false;
    bool blank_tiles = false;
    bool pictures = false;
};

Contents contents_of(const Level& level) {
    Contents found;
    for (std::size_t i = 0; i < level.roles.size(); ++i) {
        const TileLayer& layer = level.tilemap.layers[i];
        if (!layer.style.visible) continue;
        if (level.roles[i].kind == LayerRole::Kind::image)
            found.pictures = found.pictures || !layer.loose.all().empty();
        if (level.roles[i].kind != LayerRole::Kind::tiles) continue;
        const auto note = [&](Tile tile) {
            if (tile && tile.index() != level.missing_tile.index())
                (level.tilemap.art[tile.index()].picture.texture ? found.pictured_tiles : found.blank_tiles) = true;
        };
        std::ranges::for_each(layer.tiles, note);
        std::ranges::for_each(layer.loose.all(), note, &LooseTile::tile);
    }
    const auto shows = [&](const Object& object) {
        return object.scenery && level.tilemap.art[object.tile->tile.index()].picture.texture;
    };
    found.pictures = found.pictures || std::ranges::any_of(level.objects, shows);
    return found;
}

/// Tiles that have no picture and are no terrain are shown as a wash of colour: an IntGrid's own, or one by number.
void wash_blank_tiles(Tilemap& tilemap, const Level& level) {
    const bool flat = level.layout.projection == TileProjection::orthogonal;
    for (std::size_t i = 0; i < level.roles.size(); ++i) {
        if (flat && (level.roles[i].walls || level.roles[i].kind != LayerRole::Kind::values)) continue;
        TileLayer& layer = tilemap.layers[i];
        for (const Tile tile : layer.tiles) {
            TileArt& art = tilemap.art[tile.index()];
            const TileKind* kind = level.kinds[tile.index()].get();
            if (!tile || art.size != glm::vec2(0) || (flat && kind != nullptr && kind->passable())) continue;
            art.size = layer.layout.cell_size * (flat ? 1.0F : 0.5F);
            art.offset = (layer.layout.cell_size - art.size) * glm::vec2(0.5F, -0.5F);
            if (art.color == colors::white)
                art.color = mix(stone, colors::white, static_cast<float>(tile.index() % 5) / 8);
        }
    }
}

} // namespace

void add_placeholders(Tilemap& tilemap, const Level& level, const TileGrid& grid, Assets& assets) {
    const Contents contents = contents_of(level);
    if (contents.pictured_tiles && !contents.blank_tiles) return;
    if (!contents.pictured_tiles) wash_blank_tiles(tilemap, level);
    if (grid.cells().empty()) return;

    const Asset<Texture> atlas = assets.make<Texture>("septet:maps/placeholder", draw_stock);
    for (int i = 0; i < stock_count; ++i) {
        tilemap.art.push_back(
            {.picture = {atlas, {{i * stock_side, 0}, glm::ivec2(stock_side)}}, .size = grid.cell_size()});
    }
    TileLayer layer{.layout = level.layout, .cells = grid.cells()};
    layer.tiles.resize(static_cast<std::size_t>(layer.cells.size.x) * static_cast<std::size_t>(layer.cells.size.y));
    if (!contents.pictured_tiles && !contents.pictures) {
        TileLayer& floor = tilemap.layers.emplace_back(layer);
        floor.name = "placeholder floor";
        floor.style.layer = layers::background + 1;
        for (int y = floor.cells.position.y; y < floor.cells.end().y; ++y) {
            for (int x = floor.cells.position.x; x < floor.cells.end().x; ++x) {
                floor.tiles[floor.offset_of({x, y})] =
                    stock_tile(level, (x + y) % 2 == 0 ? Stock::floor : Stock::floor_dark);
            }
        }
    }
    layer.name = terrain_layer;
    layer.style.layer = layers::ground - 1;
    draw_terrain(layer, level, grid, layer.cells);
    tilemap.layers.push_back(std::move(layer));
}

void refresh_placeholders(Tilemap& tilemap, const Level& level, const TileGrid& grid, const IntRect& cells) {
    TileLayer* layer = tilemap.find(terrain_layer);
    if (layer == nullptr || cells.empty()) return;
    // A wall's look depends on the cell above it.
    const IntRect redrawn = IntRect{cells.position, cells.size + glm::ivec2(0, 1)}.clipped(layer->cells);
    layer->loose.remove_if([&](const LooseTile& tile) { return redrawn.contains(grid.cell_at(tile.rect.center())); });
    draw_terrain(*layer, level, grid, redrawn);
}

} // namespace septet::maps
