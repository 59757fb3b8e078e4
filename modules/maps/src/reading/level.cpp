#include "reading/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace septet::maps {
namespace {

constexpr std::size_t max_claimed_bytes = std::size_t{256} << 20U;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Only a whole name counts, apart from numbers and words for a layer: `Wall tops` and `No collision` are no walls.
bool names_walls(std::string_view name) {
    const std::string words = snake_case(trimmed(name));
    bool found = false;
    for (std::string_view word : split(words, "_0123456789")) {
        if (word.ends_with("layer")) word.remove_suffix(5);
        if (word.ends_with('s')) word.remove_suffix(word.ends_with("xes") ? 2 : 1);
        if (is_among(word, {"wall", "collision", "collider", "collide", "collidable", "solid", "obstacle", "barrier",
                            "blocked", "blocker", "blocking", "impassable", "unwalkable"})) {
            found = true;
        } else if (!is_among(word, {"", "tile", "object", "shape", "box", "map", "mask", "grid"})) {
            return false;
        }
    }
    return found;
}

void index_objects(Level& level) {
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const Object& object = level.objects[i];
        const std::string type = plain_class(object.type);
        level.firsts_by_type.try_emplace(type, i);
        if (type == "spawn") level.spawns.try_emplace(object.name, i);
    }
    for (const auto key : {&Object::name, &Object::id}) {
        for (std::size_t i = 0; i < level.objects.size(); ++i) level.spawns.try_emplace(level.objects[i].*key, i);
    }
}

/// A layer of walls counts even if it is empty, which is how an open map says that it is meant to be.
bool has_walls(const Level& level) {
    const auto blocks = [&](Tile tile) { return level.kinds[tile.index()] && level.kinds[tile.index()]->blocks(); };
    const auto of_walls = [](const LayerRole& role) { return role.walls && role.kind != LayerRole::Kind::image; };
    const auto holds_a_wall = [&](const TileLayer& layer) {
        return std::ranges::any_of(layer.tiles, blocks) ||
               std::ranges::any_of(layer.loose.all(), blocks, &LooseTile::tile);
    };
    const auto is_a_wall = [&](const Object& object) { return object.scenery && blocks(object.tile->tile); };
    return std::ranges::any_of(level.roles, of_walls) || std::ranges::any_of(level.tilemap.layers, holds_a_wall) ||
           std::ranges::any_of(level.objects, is_a_wall);
}

} // namespace

std::uint32_t Level::add_art(std::int64_t count, const Node& place_in_file) {
    const std::size_t first = tilemap.art.size();
    if (count > max_tile_kinds + 1 - static_cast<std::int64_t>(first)) {
        place_in_file.fail(fmt::format("{} more tiles are past the limit of {} kinds in a map", count, max_tile_kinds));
    }
    tilemap.art.resize(first + static_cast<std::size_t>(count));
    kinds.resize(tilemap.art.size());
    return static_cast<std::uint32_t>(first);
}

TileLayer& Level::add_layer(std::string layer_name, LayerRole role, const Node& place_in_file) {
    if (roles.size() == max_layers) place_in_file.fail(fmt::format("a map may have at most {} layers", max_layers));
    add_named_role(layer_name, role);
    roles.push_back(role);
    return tilemap.layers.emplace_back(TileLayer{.name = std::move(layer_name), .layout = layout});
}

void Level::claim_cells(glm::ivec2 size, const Node& place_in_file) {
    const std::int64_t count = std::int64_t{size.x} * size.y;
    if (size.x > max_layer_side || size.y > max_layer_side || count > max_layer_cells) {
        place_in_file.fail(fmt::format("{} x {} cells are past the limit of {} on a side and {} in a layer", size.x,
                                       size.y, max_layer_side, max_layer_cells));
    }
    claimed_cells += count;
    if (claimed_cells > max_level_cells) {
        place_in_file.fail(fmt::format("the layers together are past the limit of {} cells", max_level_cells));
    }
}

void Level::claim_bytes(std::size_t bytes, const Node& place_in_file) {
    claimed_bytes += bytes;
    if (claimed_bytes > max_claimed_bytes) {
        place_in_file.fail(
            fmt::format("the objects, with what they inherit, are past the limit of {} MB", max_claimed_bytes >> 20U));
    }
}

Tile Level::add_picture(const Asset<Texture>& texture, const IntRect& source, const Node& place_in_file) {
    const Tile tile{add_art(1, place_in_file)};
    tilemap.art.back() = {.picture = {texture, source}, .size = source.size};
    return tile;
}

void Level::set_kind(Tile tile, TileKind kind) {
    tilemap.art[tile.index()].depth_offset = kind.sort_offset;
    kinds[tile.index()] = std::make_shared<const TileKind>(std::move(kind));
}

Tile Level::stand_in_for_tile_of(const Tileset& set, FunctionRef<std::string()> message, const Node& place_in_file) {
    doubt("tileset " + std::to_string(set.first), message);
    if (!missing_tile) missing_tile = {add_art(1, place_in_file)};
    return missing_tile;
}

void Level::add_footprint(Object& object, FunctionRef<std::vector<Rect>()> boxes, const Node& place_in_file) {
    if (!roles[object.layer].walls || object.tile) return;
    if (is_among(plain_class(object.type), {"player", "spawn", "exit", "room", "area"})) return;
    Value marks = Value::Object{};
    add_named_properties(object.type, marks);
    marks.erase("slope"); // its shape says that
    for (const std::string_view key : {"solid", "one_way", "ladder", "surface", "damage"}) {
        if (const Value* value = object.args.find_property(key)) marks.set(key, *value);
    }
    const bool stated = !marks.as_object().empty();
    TileKind kind = kind_from(std::move(marks), place_in_file);
    Tile tile;
    if (kind.passable() || kind.surface || kind.solid == false || !kind.doubts.empty()) {
        tile = {add_art(1, place_in_file)};
        set_kind(tile, std::move(kind));
    }
    for (const Rect& box : boxes()) {
        claim_bytes(sizeof(LooseTile), place_in_file);
        walls.add({tile, box});
        object.footprint = stated ? Object::Footprint::stated : Object::Footprint::wall;
    }
}

void Level::doubt(const std::string& subject, FunctionRef<std::string()> message) {
    if (!doubts.contains(subject)) doubts.emplace(subject, message());
}

void Level::finish() {
    for (TileLayer& layer : tilemap.layers) {
        if (layer.tiles.empty()) continue;
        std::vector<bool> seen(tilemap.art.size());
        for (const Tile tile : layer.tiles) {
            if (!tile || seen[tile.index()]) continue;
            seen[tile.index()] = true;
            layer.overhang = std::max(layer.overhang, overhang_of(tilemap.art[tile.index()], layer.layout));
        }
    }

    std::set<std::string> wanted;
    const auto note = [&](Value& reference) { wanted.insert(reference.at("@object").as_string()); };
    each_reference(properties, note);
    for (Object& object : objects) each_reference(object.args, note);
    for (Object& object : objects) object.scenery = object.scenery && !wanted.contains(object.id);

    index_objects(*this);
}

const Object* Level::find_spawn(std::string_view spawn) const {
    const auto found = spawns.find(spawn);
    return found == spawns.end() ? nullptr : &objects[found->second];
}

const Object* Level::first_of_type(std::string_view type) const {
    const auto found = firsts_by_type.find(type);
    return found == firsts_by_type.end() ? nullptr : &objects[found->second];
}

Level level_of(PlacedLevel placed, const std::string& path) {
    Level level{.name = path,
                .file = path,
                .place = path,
                .properties = std::move(placed.properties),
                .has_tiles = false,
                .swept = std::move(placed.swept)};
    for (PlacedObject& each : placed.objects) {
        level.objects.push_back({.id = std::move(each.id),
                                 .place = std::move(each.place),
                                 .name = std::move(each.name),
                                 .type = std::move(each.type),
                                 .position = each.position,
                                 .args = std::move(each.args),
                                 .z = each.position.z,
                                 .dress = std::move(each.dress),
                                 .receive = std::move(each.receive)});
    }
    for (const std::string& warning : placed.warnings) level.doubts.emplace(warning, warning);
    level.finish();
    return level;
}

std::optional<std::string> doubt_about_walls(const Level& level) {
    constexpr std::size_t most_listed = 8;
    const bool playable = level.first_of_type("player") != nullptr || level.first_of_type("spawn") != nullptr;
    if (!playable || !level.has_tiles || level.layout.projection != TileProjection::orthogonal || has_walls(level))
        return std::nullopt;
    std::string names;
    for (std::size_t i = 0; i < std::min(level.tilemap.layers.size(), most_listed); ++i)
        names.append(i == 0 ? "; its layers are " : ", ") += in_quotes(level.tilemap.layers[i].name);
    return fmt::format(R"({}: it has no walls; name a layer "walls", and leave it empty if that is meant{}{})",
                       level.place, names, level.tilemap.layers.size() > most_listed ? " and more" : "");
}

void add_named_role(std::string_view name, LayerRole& role) {
    const std::string words = fmt::format("_{}_", snake_case(trimmed(name)));
    const auto holds = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    role.walls = role.solid.value_or(role.walls || names_walls(name));
    role.above = role.above || holds("_above_");
    role.unlit = role.unlit || holds("_unlit_");
    if (!role.y_sort && holds("_y_sort_")) role.y_sort = true;
}

float overhang_of(const TileArt& art, const TileLayout& layout) {
    const float shift = std::max(std::abs(art.offset.x), std::abs(art.offset.y));
    const bool turns = layout.projection == TileProjection::hexagonal;
    const float longest = turns ? glm::length(art.size) : std::max(art.size.x, art.size.y);
    return shift + std::max(longest - std::min(layout.cell_size.x, layout.cell_size.y), 0.0F);
}

Value reference_to(std::string level, std::string object) {
    return Value::Object{{"@map", std::move(level)}, {"@object", std::move(object)}};
}

void each_reference(Value& value, FunctionRef<void(Value&)> fn) {
    if (value.is_list()) {
        for (Value& item : value.as_list()) each_reference(item, fn);
    } else if (value.is_object()) {
        const Value* map = value.find("@map");
        const Value* object = value.find("@object");
        if (map != nullptr && object != nullptr && map->is_string() && object->is_string()) {
            fn(value);
        } else {
            for (auto& member : value.as_object()) each_reference(member.second, fn);
        }
    }
}

Value pair_value(glm::vec2 pair) {
    return Value::List{pair.x, pair.y};
}

} // namespace septet::maps
