#include "reading/level.hpp"

#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace septet::maps {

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

Tile Level::add_picture(const Asset<Texture>& texture, const IntRect& source, const Node& place_in_file) {
    const Tile tile{add_art(1, place_in_file)};
    tilemap.art.back() = {.picture = {texture, source}, .size = source.size};
    return tile;
}

void Level::set_kind(Tile tile, TileKind kind) {
    tilemap.art[tile.index()].depth_offset = kind.sort_offset;
    kinds[tile.index()] = std::make_shared<const TileKind>(std::move(kind));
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
}

const Object* Level::find_spawn(std::string_view spawn) const {
    const Object* found = nullptr;
    for (const Object& object : objects) {
        if (object.name == spawn && snake_case(object.type) == "spawn") return &object;
        if (found == nullptr && object.name == spawn) found = &object;
    }
    const auto by_id = std::ranges::find(objects, spawn, &Object::id);
    return found != nullptr || by_id == objects.end() ? found : &*by_id;
}

const Object* Level::first_of_type(std::string_view type) const {
    const auto found =
        std::ranges::find_if(objects, [&](const Object& object) { return snake_case(object.type) == type; });
    return found == objects.end() ? nullptr : &*found;
}

void add_named_role(std::string_view name, LayerRole& role) {
    const std::string words = fmt::format("_{}_", snake_case(trimmed(name)));
    const auto holds = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    const std::string lower = to_lower(trimmed(name));
    role.walls = role.walls || lower == "walls" || lower == "collisions";
    role.above = role.above || holds("_above_");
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
