#include "ldtk/ldtk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::maps::ldtk {
namespace {

glm::vec2 pair_at(const Node& node, std::string_view key) {
    const std::vector<Node> pair = node.tuple(key, 2);
    return {pair[0].number(), pair[1].number()};
}

/// Puts tiles into a layer in the order of the file. One takes a cell only where that draws the same picture: cells
/// are drawn before loose tiles, so none may lie under it yet.
class TileStacker {
public:
    explicit TileStacker(TileLayer& layer) : layer_(layer), covered_(layer.tiles.size()) {}

    void add(const LooseTile& tile) {
        const glm::vec2 size = layer_.layout.cell_size;
        const glm::ivec2 first = glm::floor(tile.rect.position / size);
        const bool fits =
            tile.opacity == 1 && tile.rect == layer_.layout.rect_of(first) && layer_.cells.contains(first);
        if (fits && !covered_[layer_.offset_of(first)]) {
            layer_.set(first, tile.tile);
        } else {
            layer_.loose.add(tile);
        }
        const IntRect under =
            IntRect{first, glm::ivec2(glm::ceil(tile.rect.end() / size)) - first}.clipped(layer_.cells);
        for (int y = under.position.y; y < under.end().y; ++y) {
            for (int x = under.position.x; x < under.end().x; ++x) covered_[layer_.offset_of({x, y})] = true;
        }
    }

private:
    TileLayer& layer_;
    std::vector<bool> covered_;
};

class LevelReader {
public:
    LevelReader(const Project& project, const std::string& name, const Node& node, const Sources& sources)
        : project_(project),
          name_(name),
          node_(node.in("level " + in_quotes(name))),
          definitions_(project.definitions, project.path),
          sources_(sources) {}

    Level read() {
        level_.name = fmt::format("{}#{}", project_.path, name_);
        level_.file = project_.path;
        level_.place = fmt::format("{}: level {}", node_.file(), in_quotes(name_));
        level_.picture.size = {node_.at("pxWid").integer(1), node_.at("pxHei").integer(1)};
        level_.picture_has_background = project_.exports_background;
        level_.picture_has_objects = false;
        level_.names_are_identifiers = true;
        level_.bounds.size = level_.picture.size;
        level_.tilemap.parallax_origin = level_.bounds.center();
        level_.background = color_at(node_, "__bgColor");
        level_.properties = read_fields(node_, {project_, name_, project_.grid_size, {}});

        std::vector<Node> layers = node_.list("layerInstances");
        choose_grid(layers);
        if (node_.has("bgRelPath")) read_background();
        std::ranges::reverse(layers); // the file has the top one first
        for (const Node& layer : layers) read_layer(layer.in("layer " + in_quotes(layer.at("__identifier").text())));
        level_.finish();
        return std::move(level_);
    }

private:
    /// A tileset of the level, and where its tiles lie in its image.
    struct Sheet {
        std::size_t tileset;
        int columns;
        int size;
        int padding;
        int spacing;
    };

    static float grid_size_of(const Node& layer) {
        return static_cast<float>(layer.at("__gridSize").integer(1, Image::max_side));
    }
    static glm::vec2 offset_of(const Node& layer) {
        return {layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")};
    }

    /// Collision has the grid of the walls, or else of the first IntGrid.
    void choose_grid(const std::vector<Node>& layers) {
        auto chosen = std::ranges::find_if(layers, [](const Node& layer) {
            LayerRole role;
            add_named_role(layer.text("__identifier"), role);
            return role.walls && layer.text("__type") != "Entities";
        });
        if (chosen == layers.end())
            chosen = std::ranges::find(layers, "IntGrid", [](const Node& layer) { return layer.text("__type"); });
        level_.layout.cell_size = glm::vec2(chosen == layers.end() ? project_.grid_size : grid_size_of(*chosen));
        if (chosen != layers.end()) level_.layout.origin = offset_of(*chosen);
        level_.cells.size = glm::ceil(level_.bounds.size / level_.layout.cell_size);
        Level().claim_cells(level_.cells.size, node_);
    }

    std::optional<Node> definition(std::string_view list, const Node& user, std::string_view key) const {
        if (!user.has(key)) return std::nullopt;
        const auto found = project_.by_uid.find({list, user.at(key).integer(INT32_MIN, INT32_MAX)});
        return found == project_.by_uid.end() ? std::nullopt : std::optional(definitions_.part(*found->second));
    }

    Asset<Texture> texture_at(const Node& relative_path) const {
        return sources_.texture(Node(relative_path.value(), project_.path));
    }

    void read_background() {
        const Asset<Texture> image = texture_at(node_.at("bgRelPath"));
        if (!image) return;
        Rect crop{{}, image->size()};
        Rect place = crop;
        if (node_.has("__bgPos")) {
            const Node how = node_.at("__bgPos");
            const std::vector<Node> part = how.tuple("cropRect", 4);
            crop = {{part[0].number(), part[1].number()}, {part[2].number(), part[3].number()}};
            place = {pair_at(how, "topLeftPx"), crop.size * pair_at(how, "scale")};
        }
        const IntRect source = IntRect{glm::round(crop.position), glm::round(crop.size)}.clipped({{}, image->size()});
        if (source.empty()) return;
        const Tile tile = level_.add_picture(image, source, node_);
        TileLayer& layer = level_.add_layer("background", {.kind = LayerRole::Kind::image}, node_);
        if (node_.text("bgPos") == "Repeat") {
            place = {glm::floor((level_.bounds.size - crop.size) *
                                glm::vec2(node_.number("bgPivotX"), node_.number("bgPivotY"))),
                     source.size};
            layer.repeat = place.size;
        }
        layer.loose.add({tile, place});
    }

    const Sheet& sheet_for(const Node& user, std::string_view key) {
        const int uid = user.at(key).integer(0, INT32_MAX);
        if (const auto known = sheets_.find(uid); known != sheets_.end()) return known->second;
        const auto found = definition("tilesets", user, key);
        if (!found) user.fail(fmt::format("the tileset with the uid {} is missing", uid));
        const Node node = found->in("tileset " + in_quotes(found->text("identifier")));

        Sheet sheet{level_.tilesets.size(), 0, node.at("tileGridSize").integer(1, Image::max_side),
                    node.integer("padding", 0, 0, Image::max_side), node.integer("spacing", 0, 0, Image::max_side)};
        const Asset<Texture> image = node.text("relPath").empty() ? Asset<Texture>() : texture_at(node.at("relPath"));
        const glm::ivec2 pixels(node.integer("pxWid", image ? image->size().x : 0, 0, Image::max_side),
                                node.integer("pxHei", image ? image->size().y : 0, 0, Image::max_side));
        const int pitch = sheet.size + sheet.spacing;
        const glm::ivec2 grid =
            (glm::max(pixels - 2 * sheet.padding, 0) + pitch - 1) / pitch; // a part of a tile counts
        sheet.columns = grid.x;

        Tileset set{.name = node.text("identifier"), .count = grid.x * grid.y};
        set.first = level_.add_art(set.count, node);
        for (int id = 0; image && id < set.count; ++id) {
            const IntRect whole{sheet.padding + glm::ivec2(id % grid.x, id / grid.x) * pitch, glm::ivec2(sheet.size)};
            const IntRect source = whole.clipped({{}, image->size()});
            if (!source.empty())
                level_.tilemap.art[set.tile(id).index()] = {.picture = {image, source}, .size = source.size};
        }
        describe_tiles(node, set);
        level_.tilesets.push_back(std::move(set));
        return sheets_.emplace(uid, sheet).first->second;
    }

    void describe_tiles(const Node& tileset, const Tileset& set) {
        std::map<int, Value> described;
        for (const Node& entry : tileset.list("customData"))
            described[entry.at("tileId").integer()] = read_custom_data(entry.at("data"));
        for (const Node& tag : tileset.list("enumTags")) {
            const std::string name = tag.text("enumValueId");
            for (const Node& id : tag.list("tileIds")) {
                Value& properties = described[id.integer()];
                if (snake_case(name) != "surface") properties.set(snake_case(name), true);
                add_named_properties(name, properties);
            }
        }
        for (auto& [id, properties] : described) {
            if (set.tile(id) && properties.is_object())
                level_.set_kind(set.tile(id), kind_from(std::move(properties), tileset.in(fmt::format("tile {}", id))));
        }
    }

    TileLayer& add_layer(const Node& node, std::string name, LayerRole role) {
        TileLayer& layer = level_.add_layer(std::move(name), role, node);
        layer.layout = {.cell_size = glm::vec2(grid_size_of(node))};
        layer.style.visible = node.flag("visible", true);
        layer.style.offset = offset_of(node);
        layer.style.tint = colors::white.faded(node.number("__opacity", 1));
        if (const auto settings = definition("layers", node, "layerDefUid")) {
            const glm::vec2 factor(settings->number("parallaxFactorX"), settings->number("parallaxFactorY"));
            layer.style.parallax = 1.0F - factor;
            if (settings->flag("parallaxScaling", true)) layer.style.scale = std::max(0.01F, 1 - factor.x);
        }
        if (role.kind == LayerRole::Kind::objects) return layer;
        layer.cells.size = {node.at("__cWid").integer(0, INT32_MAX), node.at("__cHei").integer(0, INT32_MAX)};
        level_.claim_cells(layer.cells.size, node);
        layer.tiles.resize(static_cast<std::size_t>(layer.cells.size.x) * static_cast<std::size_t>(layer.cells.size.y));
        return layer;
    }

    void read_layer(const Node& node) {
        const std::string name = node.text("__identifier");
        const std::string type = node.at("__type").text();
        if (type == "Entities") {
            add_layer(node, name, {.kind = LayerRole::Kind::objects});
            for (const Node& entity : node.list("entityInstances")) read_entity(entity, node);
        } else if (type == "IntGrid") {
            read_values(node, add_layer(node, name, {.kind = LayerRole::Kind::values}));
            const LayerRole role{
                .solid = false, .above = level_.roles.back().above, .y_sort = level_.roles.back().y_sort};
            if (node.has("__tilesetDefUid")) read_tiles(node, "autoLayerTiles", add_layer(node, name + ".tiles", role));
        } else if (type == "Tiles" || type == "AutoLayer") {
            read_tiles(node, type == "Tiles" ? "gridTiles" : "autoLayerTiles", add_layer(node, name, {}));
        } else {
            node.fail(fmt::format("the layer type {} is not supported", in_quotes(type)));
        }
    }

    /// The values of an IntGrid are tiles of plain colour, numbered as they are.
    Tileset read_value_kinds(const Node& layer, int highest_used) {
        const auto settings = definition("layers", layer, "layerDefUid");
        const std::vector<Node> values = settings ? settings->list("intGridValues") : std::vector<Node>();
        const auto number_of = [&](std::size_t i) {
            return values[i].integer("value", static_cast<int>(i) + 1, 0, max_tile_kinds);
        };
        Tileset set{.name = layer.text("__identifier"), .count = values.empty() ? highest_used + 1 : 0};
        for (std::size_t i = 0; i < values.size(); ++i) set.count = std::max(set.count, number_of(i) + 1);
        set.first = level_.add_art(set.count, layer);
        if (!values.empty()) set.gaps.assign(static_cast<std::size_t>(set.count), true);
        for (std::size_t i = 0; i < values.size(); ++i) {
            set.gaps[static_cast<std::size_t>(number_of(i))] = false;
            const Tile tile = set.tile(number_of(i));
            level_.tilemap.art[tile.index()].color = color_at(values[i], "color").value_or(colors::white);
            Value properties = Value::Object{{"name", values[i].text("identifier")}, {"value", number_of(i)}};
            add_named_properties(values[i].text("identifier"), properties);
            level_.set_kind(tile, kind_from(std::move(properties), values[i]));
        }
        return set;
    }

    void read_values(const Node& node, TileLayer& layer) {
        const Node csv = node.at("intGridCsv");
        if (!csv.value().is_list()) csv.fail("\"intGridCsv\" must be a list");
        const Value::List& values = csv.value().as_list();
        if (values.size() != layer.tiles.size()) {
            csv.fail(fmt::format("the data is {}: it has {} values where {} are declared",
                                 values.size() < layer.tiles.size() ? "cut short" : "too long", values.size(),
                                 layer.tiles.size()));
        }
        std::vector<int> numbers;
        numbers.reserve(values.size());
        for (const Value& value : values) numbers.push_back(csv.part(value).integer(0, max_tile_kinds));
        const Tileset& set =
            level_.tilesets.emplace_back(read_value_kinds(node, numbers.empty() ? 0 : std::ranges::max(numbers)));
        const auto width = static_cast<std::size_t>(layer.cells.size.x);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (numbers[i] == 0) continue;
            layer.tiles[i] = set.tile(numbers[i]);
            if (!layer.tiles[i])
                csv.fail(fmt::format("cell ({}, {}): the value {} is out of range", i % width, i / width, numbers[i]));
        }
    }

    void read_tiles(const Node& node, std::string_view key, TileLayer& layer) {
        const std::vector<Node> entries = node.list(key);
        if (entries.empty() && !node.has("__tilesetDefUid")) return;
        const Sheet sheet = sheet_for(node, "__tilesetDefUid");
        const Tileset& set = level_.tilesets[sheet.tileset];
        const auto settings = definition("layers", node, "layerDefUid");
        const glm::vec2 pivot =
            settings ? glm::vec2(settings->number("tilePivotX"), settings->number("tilePivotY")) : glm::vec2();
        const glm::vec2 cell = layer.layout.cell_size;
        TileStacker stacker(layer);
        for (const Node& entry : entries) {
            const glm::ivec2 source = pair_at(entry, "src");
            const glm::ivec2 in_sheet = (source - sheet.padding) / (sheet.size + sheet.spacing);
            const bool in_range = in_sheet.x >= 0 && in_sheet.x < sheet.columns;
            Tile tile = in_range ? set.tile(std::int64_t{in_sheet.y} * sheet.columns + in_sheet.x) : Tile{};
            if (!tile || (entry.has("t") && !set.tile(entry.at("t").integer(INT32_MIN, INT32_MAX)))) {
                if (set.count == 0) continue; // the tileset never had an image
                const auto message = [&] {
                    return fmt::format(
                        "{}: tile id {} at ({}, {}) is out of range of the tileset {}, so it is not drawn",
                        entry.where(), entry.integer("t", -1, INT32_MIN, INT32_MAX), source.x, source.y,
                        in_quotes(set.name));
                };
                tile = level_.stand_in_for_tile_of(set, message, entry);
            }
            const int flips = entry.integer("f", 0, 0, 3);
            tile.bits |= (flips % 2 == 1 ? Tile::flip_x : 0) | (flips >= 2 ? Tile::flip_y : 0);
            const TileArt& art = level_.tilemap.art[tile.index()];
            const glm::vec2 size = art.picture.texture ? art.size : cell;
            const glm::vec2 slack = cell - size;
            const glm::vec2 shift =
                pivot * slack + glm::vec2(flips % 2, flips >= 2 ? 1 : 0) * slack * (1.0F - 2.0F * pivot);
            stacker.add({tile, {pair_at(entry, "px") + shift, size}, 0, entry.number("a", 1)});
        }
    }

    /// The tile that stands for an entity in the editor, if the game has its image.
    std::optional<LooseTile> icon_of(const Node& entity, const Rect& box, glm::vec2 pivot) {
        if (!entity.has("__tile")) return std::nullopt;
        const Node tile = entity.at("__tile");
        const auto tileset = definition("tilesets", tile, "tilesetUid");
        if (!tileset || tileset->text("relPath").empty()) return std::nullopt;
        const Node path(tileset->at("relPath").value(), project_.path);
        const auto [atlas, is_new] = atlases_.try_emplace(path.text());
        if (is_new) atlas->second = sources_.texture(path);
        const Asset<Texture>& image = atlas->second;
        if (!image) return std::nullopt;
        IntRect source{{tile.integer("x", 0), tile.integer("y", 0)}, {tile.integer("w", 0), tile.integer("h", 0)}};
        if (tile.has("srcRect")) { // before 1.0
            const std::vector<Node> part = tile.tuple("srcRect", 4);
            source = {{part[0].integer(), part[1].integer()}, {part[2].integer(), part[3].integer()}};
        }
        source = source.clipped({{}, image->size()});
        if (source.empty()) return std::nullopt;
        return entity_tiles_.fit({path, image, source, box, pivot}, definition("entities", entity, "defUid"), entity);
    }

    void read_entity(const Node& entry, const Node& layer) {
        Object object{.type = entry.at("__identifier").text(), .layer = level_.roles.size() - 1};
        const glm::vec2 anchor = pair_at(entry, "px");
        const std::string place = fmt::format("entity {} at ({}, {})", in_quotes(object.type), anchor.x, anchor.y);
        const Node entity = entry.in(place);
        object.place = fmt::format("{}: {}", level_.place, place);
        object.id = entity.text("iid", fmt::format("{} {} {}", object.type, anchor.x, anchor.y)); // 0.9 has no ids

        const float grid = grid_size_of(layer);
        const glm::vec2 size(entity.number("width", grid), entity.number("height", grid));
        const glm::vec2 pivot = entity.has("__pivot") ? pair_at(entity, "__pivot") : glm::vec2();
        const Rect box{anchor - pivot * size, size};
        object.position = glm::vec2(box.center().x, box.bottom()) + offset_of(layer);
        object.tile = icon_of(entity, box, pivot);

        object.args = Value::Object{{"shape", "rectangle"}, {"size", pair_value(size)}};
        Value fields = read_fields(entity, {project_, name_, grid, offset_of(layer)});
        for (const auto& [name, value] : fields.as_object()) {
            if (snake_case(name) == "name" && value.is_string()) object.name = value.as_string();
        }
        set_members(object.args, std::move(fields.as_object()));
        level_.add_footprint(object, [&] { return std::vector{box.moved(offset_of(layer))}; }, entity);
        level_.objects.push_back(std::move(object));
    }

    const Project& project_;
    const std::string& name_;
    Node node_;
    Node definitions_;
    const Sources& sources_;
    Level level_;
    std::map<int, Sheet> sheets_;
    std::map<std::string, Asset<Texture>> atlases_; ///< Of entities' tiles.
    EntityTiles entity_tiles_{level_, sources_};
};

} // namespace

Level read_level(const Project& project, const std::string& name, const Node& level, const Sources& sources) {
    return LevelReader(project, name, level, sources).read();
}

} // namespace septet::maps::ldtk
