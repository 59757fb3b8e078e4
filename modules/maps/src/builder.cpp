#include <septet/maps/builder.hpp>

#include "autotile.hpp"
#include "library.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

/// A place for messages, in a map that has no file.
Node place_in_code(const Level& level) {
    static const Value nothing;
    return {nothing, level.place};
}

Level build_level(const std::string& name, glm::ivec2 cells, glm::ivec2 cell_size,
                  const std::function<void(MapBuilder&)>& build) {
    Level level{.name = name, .file = name, .place = name, .layout = {.cell_size = cell_size}, .cells = {{}, cells}};
    const Node place = place_in_code(level);
    const glm::vec2 extent = glm::vec2(cells) * glm::vec2(cell_size);
    if (std::min({cells.x, cells.y, cell_size.x, cell_size.y}) < 1 || std::max(extent.x, extent.y) > max_coordinate)
        place.fail(fmt::format("a map cannot have {} x {} cells of {} x {} pixels", cells.x, cells.y, cell_size.x,
                               cell_size.y));
    Level().claim_cells(cells, place);
    level.bounds = {{}, extent};
    level.picture = {{}, extent};

    MapBuilder builder(level);
    build(builder);
    level.add_layer("objects", {.kind = LayerRole::Kind::objects}, place);
    for (Object& object : level.objects) object.layer = level.roles.size() - 1;
    level.finish();
    return level;
}

} // namespace

const IntRect& MapBuilder::cells() const {
    return level_.cells;
}

glm::vec2 MapBuilder::feet_of(glm::ivec2 cell) const {
    const Rect box = level_.layout.rect_of(cell);
    return {box.center().x, box.bottom()};
}

std::vector<Tile> MapBuilder::add_tileset(std::string name, const Asset<Texture>& picture) {
    const glm::ivec2 size = level_.layout.cell_size;
    const glm::ivec2 count = picture->size() / size;
    const Node place = place_in_code(level_);
    if (count.x * count.y == 0)
        place.fail(fmt::format("{} is smaller than a cell of {} x {} pixels", picture.path(), size.x, size.y));
    std::vector<Tile> tiles;
    tiles.reserve(static_cast<std::size_t>(count.x) * static_cast<std::size_t>(count.y));
    for (int i = 0; i < count.x * count.y; ++i)
        tiles.push_back(level_.add_picture(picture, {glm::ivec2(i % count.x, i / count.x) * size, size}, place));
    level_.tilesets.push_back({.name = std::move(name), .first = tiles.front().index(), .count = count.x * count.y});
    return tiles;
}

Tile MapBuilder::add_tile(Value::Object properties) {
    const Tile tile{level_.add_art(1, place_in_code(level_))};
    set_properties(tile, std::move(properties));
    return tile;
}

void MapBuilder::set_properties(Tile tile, Value::Object properties) {
    const Node place = place_in_code(level_);
    if (!tile || tile.index() >= level_.kinds.size()) place.fail(fmt::format("no tile {}", tile.index()));
    level_.set_kind(tile, kind_from(std::move(properties), place));
}

TileLayer& MapBuilder::layer_named(std::string_view name) {
    if (TileLayer* known = level_.tilemap.find(name)) return *known;
    const Node place = place_in_code(level_);
    level_.claim_cells(level_.cells.size, place);
    TileLayer& layer = level_.add_layer(std::string(name), {}, place);
    layer.cells = level_.cells;
    layer.tiles.resize(layer.offset_of(layer.cells.end() - 1) + 1);
    return layer;
}

TileLayer& MapBuilder::layer_with(std::string_view name, glm::ivec2 cell, std::span<const Tile> tiles) {
    TileLayer& layer = layer_named(name);
    check_edit(level_, level_.tilemap, layer, cell, tiles);
    return layer;
}

void MapBuilder::set_tile(std::string_view layer, glm::ivec2 cell, Tile tile) {
    layer_with(layer, cell, {&tile, 1}).set(cell, tile);
}

Tile MapBuilder::tile_at(std::string_view layer, glm::ivec2 cell) {
    return layer_named(layer).at(cell);
}

void MapBuilder::paint(std::string_view layer, glm::ivec2 cell, const Autotile& material) {
    TileLayer& found = layer_with(layer, cell, material.tiles);
    autotile(found, cell, material, true, [&](glm::ivec2 at, Tile tile) { found.set(at, tile); });
}

void MapBuilder::erase(std::string_view layer, glm::ivec2 cell, const Autotile& material) {
    TileLayer& found = layer_with(layer, cell, material.tiles);
    autotile(found, cell, material, false, [&](glm::ivec2 at, Tile tile) { found.set(at, tile); });
}

LayerStyle& MapBuilder::style(std::string_view layer) {
    return layer_named(layer).style;
}

void MapBuilder::place(std::string type, glm::vec2 position, Value::Object properties, std::string name) {
    const std::string number = std::to_string(level_.objects.size() + 1);
    const std::string place = fmt::format("{}: object {}", level_.place, name.empty() ? number : in_quotes(name));
    if (!(std::max(std::abs(position.x), std::abs(position.y)) <= max_coordinate) || std::isnan(position.y))
        throw Error(fmt::format("{}: it cannot stand at ({}, {})", place, position.x, position.y));
    if (!name.empty() && !level_.spawns.try_emplace(name, level_.objects.size()).second)
        throw Error(place + ": another object has that name");
    level_.objects.push_back({.id = name.empty() ? number : name,
                              .place = place,
                              .name = std::move(name),
                              .type = std::move(type),
                              .position = position,
                              .args = std::move(properties)});
}

void MapBuilder::set_property(std::string_view name, Value value) {
    level_.properties.set(name, std::move(value));
}

void define(Scene& scene, std::string_view name, glm::ivec2 cells, glm::ivec2 cell_size,
            std::function<void(MapBuilder&)> build) {
    const std::string normal = normalize_path(name);
    if (normal.empty()) throw Error("maps::define: a map needs a name");
    scene.singleton<MapState>().library.define(
        normal, [=, build = std::move(build)](const Sources&) { return build_level(normal, cells, cell_size, build); });
}

} // namespace septet::maps
