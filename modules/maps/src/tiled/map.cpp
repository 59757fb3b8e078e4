#include "tiled/document.hpp"
#include "tiled/tile_data.hpp"
#include "tiled/tiled.hpp"

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/convert.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps::tiled {
namespace {

/// An infinite map reaches as far as the blocks of this many cells a side that hold a tile.
constexpr int block_side = 16;

IntRect box_round_both(const IntRect& a, const IntRect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const glm::ivec2 first = glm::min(a.position, b.position);
    return {first, glm::max(a.end(), b.end()) - first};
}

TileLayout read_layout(const Node& map) {
    const std::string orientation = map.text("orientation", "orthogonal");
    const auto projection = enum_from_name<TileProjection>(orientation);
    if (!projection) {
        map.fail(fmt::format("the orientation {} is not supported; use orthogonal, isometric, staggered or hexagonal",
                             in_quotes(orientation)));
    }
    glm::ivec2 size(map.at("tilewidth").integer(1, Image::max_side), map.at("tileheight").integer(1, Image::max_side));
    const std::string order = map.text("renderorder");
    TileLayout layout{.projection = *projection,
                      .right_to_left = order.starts_with("left"),
                      .bottom_to_top = order.ends_with("up"),
                      .stagger_columns = map.text("staggeraxis") == "x",
                      .stagger_even = map.text("staggerindex") == "even",
                      .hex_side = static_cast<float>(map.integer("hexsidelength", 0, 0, Image::max_side))};
    if (projection == TileProjection::staggered || projection == TileProjection::hexagonal) {
        // As in Tiled, the two pointed ends of a cell are equal, and whole pixels.
        glm::ivec2 side(0);
        if (projection == TileProjection::hexagonal)
            side[layout.stagger_columns ? 0 : 1] = static_cast<int>(layout.hex_side);
        size = glm::max((size - side) / 2 * 2 + side, 2);
    }
    layout.cell_size = size;
    if (projection == TileProjection::isometric) layout.origin.x = (map.number("height") - 1) * layout.cell_size.x / 2;
    return layout;
}

/// The point that the middle of the view is on when parallax shifts no layer. Up to Tiled 1.11 that is the map's
/// parallax origin. Later editors add the origin to the view's middle instead, and a map is made by what they show.
glm::vec2 read_parallax_origin(const Node& map) {
    const glm::vec2 origin(map.number("parallaxoriginx"), map.number("parallaxoriginy"));
    const std::string version = map.text("tiledversion");
    const auto parts = split(version, ".");
    const bool older = parts.size() > 1 && parts[0] == "1" && parse_number<int>(parts[1]).value_or(12) < 12;
    return older ? origin : -origin;
}

class MapReader {
public:
    MapReader(const Node& map, const Sources& sources) : map_(map), sources_(sources) {}

    Level read() {
        level_.name = level_.file = level_.place = map_.file();
        level_.layout = read_layout(map_);
        level_.properties = properties_of(map_, "map");
        level_.background = read_color(map_, "backgroundcolor");
        level_.tilemap.parallax_origin = read_parallax_origin(map_);
        infinite_ = map_.flag("infinite", false);
        if (!infinite_)
            level_.cells.size = {map_.at("width").integer(0, INT32_MAX), map_.at("height").integer(0, INT32_MAX)};
        check_size();

        std::vector<Node> tilesets = map_.list("tilesets");
        const Value no_art = Value::Object{};
        if (tilesets.empty()) tilesets.push_back(map_.part(no_art));
        read_layers(map_, GlobalIds(level_, tilesets, sources_), {}, {});

        if (infinite_ && level_.cells.empty()) level_.cells.size = {1, 1};
        check_size();
        level_.bounds = level_.layout.bounds_of(level_.cells);
        const glm::ivec2 corner = glm::floor(level_.bounds.position - margin_before_);
        level_.picture = {corner, glm::ivec2(level_.bounds.end() + margin_after_) - corner};
        level_.finish();
        return std::move(level_);
    }

private:
    void check_size() const {
        Level().claim_cells(level_.cells.size, map_);
        const Rect box = level_.layout.bounds_of(level_.cells);
        if (std::max({-box.left(), -box.top(), box.right(), box.bottom()}) > max_coordinate) {
            map_.fail(fmt::format("the map reaches past the limit of {} pixels", max_coordinate));
        }
    }

    void read_layers(const Node& parent, const GlobalIds& ids, const LayerStyle& outer, const LayerRole& outer_role) {
        for (const Node& entry : parent.list("layers")) {
            const std::string name = entry.text("name");
            const Node node = entry.in("layer " + in_quotes(name));
            const std::string type = node.at("type").text();
            const Value properties = properties_of(node, "layer");
            LayerStyle style = style_of(node, outer);
            read_shading(node, properties, style.shading);
            LayerRole role = role_of(node, properties, outer_role);
            if (type == "group") {
                add_named_role(name, role);
                read_layers(node, ids, style, role);
                continue;
            }
            if (type == "objectgroup") role.kind = LayerRole::Kind::objects;
            if (type == "imagelayer") role.kind = LayerRole::Kind::image;
            TileLayer& layer = level_.add_layer(name, role, node);
            layer.style = style;
            layer.style.blend = blend_of(node); // a group's is not passed on, as in the editor
            if (type == "tilelayer") {
                infinite_ ? read_chunks(node, ids, layer) : read_cells(node, ids, layer);
            } else if (type == "objectgroup") {
                objects_.read_group(node, ids);
            } else if (type == "imagelayer") {
                read_picture(node, layer);
            } else {
                node.fail(fmt::format("the layer type {} is not supported", in_quotes(type)));
            }
            margin_before_ = glm::max(margin_before_, glm::ceil(-layer.style.offset));
            margin_after_ = glm::max(margin_after_, glm::ceil(layer.style.offset));
        }
    }

    static LayerStyle style_of(const Node& layer, LayerStyle style) {
        style.visible = style.visible && layer.flag("visible", true);
        style.offset += glm::vec2(layer.number("offsetx"), layer.number("offsety"));
        style.parallax *= glm::vec2(layer.number("parallaxx", 1), layer.number("parallaxy", 1));
        if (glm::length(style.offset) > max_coordinate || glm::length(style.parallax) > max_coordinate) {
            layer.fail(
                fmt::format("its offset or parallax, with its groups', is past the limit of {}", max_coordinate));
        }
        style.tint =
            (style.tint * read_color(layer, "tintcolor").value_or(colors::white)).faded(layer.number("opacity", 1));
        return style;
    }

    Blend blend_of(const Node& layer) {
        const std::string mode = layer.text("mode", "normal");
        if (mode == "add") return Blend::add;
        if (mode == "multiply") return Blend::multiply;
        if (mode == "normal") return Blend::alpha;
        level_.doubt("blend of " + layer.where(), [&] {
            return fmt::format("{}: the blend mode {} is drawn as normal; use normal, add or multiply", layer.where(),
                               in_quotes(mode));
        });
        return Blend::alpha;
    }

    Value properties_of(const Node& owner, std::string_view use) {
        const PropertyReader reader(level_, sources_, level_.file);
        return reader.with_defaults(owner.text("class"), use, reader.read(owner), owner);
    }

    /// Another tool may have properties of these names, so what cannot be understood is only a warning.
    void read_shading(const Node& layer, const Value& properties, Shading& shading) {
        if (const Value* unlit = properties.find_property("unlit")) shading.unlit = is_marked(layer.part(*unlit));
        for (const std::string name : {"glow", "shader", "normal_map"}) {
            const Value* value = properties.find_property(name);
            if (value == nullptr) continue;
            const bool is_mark = name == "glow" && (value->kind() == Value::Kind::boolean || *value == Value(""));
            const Value fields = Value::Object{{name, is_mark ? Value(is_marked(layer.part(*value)) ? 1 : 0) : *value}};
            try {
                read_value(fields, shading, {.assets = &sources_.assets, .typed_by_hand = true});
            } catch (const Error& error) {
                level_.doubt(name + layer.where(), [&] { return fmt::format("{}: {}", layer.where(), error.what()); });
            }
        }
        for (const auto& property : properties.as_object()) {
            const std::string& name = property.first;
            if (shading.shader && name.starts_with("u_"))
                shading.uniforms[name] = numbers_of(layer.part(property.second).in(name));
        }
    }

    /// A uniform is a number, a colour, or a text of several numbers.
    static std::vector<float> numbers_of(const Node& uniform) {
        if (!uniform.value().is_string()) return {uniform.number()};
        if (const std::optional<Color> color = Color::parse(uniform.text())) {
            const glm::vec4 parts = color->to_floats();
            return {parts.r, parts.g, parts.b, parts.a};
        }
        std::vector<float> numbers;
        for (const std::string_view word : split(uniform.value().as_string(), " ,"))
            numbers.push_back(uniform.part(Value(word)).number());
        if (numbers.empty() || numbers.size() > 4) uniform.fail("a uniform takes one to four numbers, or a colour");
        return numbers;
    }

    LayerRole role_of(const Node& layer, const Value& properties, LayerRole role) {
        if (const Value* solid = properties.find_property("solid")) role.solid = is_marked(layer.part(*solid));
        if (const Value* above = properties.find_property("above")) role.above = is_marked(layer.part(*above));
        if (const Value* y_sort = properties.find_property("y_sort")) role.y_sort = is_marked(layer.part(*y_sort));
        const std::array<std::string, 7> known{"solid", "above", "y_sort", "unlit", "glow", "shader", "normal_map"};
        for (const std::string& doubt : misspelt_properties(properties, known))
            level_.doubt(doubt + layer.where(), [&] { return fmt::format("{}: {}", layer.where(), doubt); });
        add_named_role(layer.text("class"), role);
        return role;
    }

    /// The tiles of a layer or a chunk, as the level's.
    static std::vector<Tile> tiles_of(const Node& owner, const IntRect& cells, const Node& layer,
                                      const GlobalIds& ids) {
        const auto width = static_cast<std::size_t>(cells.size.x);
        std::vector<Tile> tiles =
            read_tile_data(owner.at("data"), layer, width * static_cast<std::size_t>(cells.size.y));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const auto place = [&] {
                const glm::ivec2 cell = cells.position + glm::ivec2(i % width, i / width);
                return owner.in(fmt::format("cell ({}, {})", cell.x, cell.y));
            };
            tiles[i] = tiles[i] ? ids.resolve(tiles[i], place) : Tile{};
        }
        return tiles;
    }

    void read_cells(const Node& node, const GlobalIds& ids, TileLayer& layer) {
        if (node.has("chunks")) node.fail("it has chunks, but the map is not infinite");
        layer.cells = {{node.integer("x", 0), node.integer("y", 0)},
                       {node.integer("width", level_.cells.size.x, 0, INT32_MAX),
                        node.integer("height", level_.cells.size.y, 0, INT32_MAX)}};
        level_.claim_cells(layer.cells.size, node);
        layer.tiles = tiles_of(node, layer.cells, node, ids);
    }

    void read_chunks(const Node& node, const GlobalIds& ids, TileLayer& layer) {
        std::vector<Node> entries = node.list("chunks");
        const auto blank = [](const Value& data) { return data.is_string() && trimmed(data.as_string()).empty(); };
        if (node.has("data") && !blank(node.at("data").value())) entries.push_back(node);

        std::vector<TileLayer> chunks;
        const auto each_tile = [](const TileLayer& chunk, const auto& fn) {
            for (int y = chunk.cells.position.y; y < chunk.cells.end().y; ++y) {
                for (int x = chunk.cells.position.x; x < chunk.cells.end().x; ++x) {
                    if (const Tile tile = chunk.at({x, y})) fn(glm::ivec2(x, y), tile);
                }
            }
        };
        const std::int64_t claimed_before = level_.claimed_cells;
        for (const Node& entry : entries) {
            TileLayer& chunk = chunks.emplace_back();
            chunk.cells = {{entry.integer("x", 0), entry.integer("y", 0)},
                           {entry.at("width").integer(0, INT32_MAX), entry.at("height").integer(0, INT32_MAX)}};
            level_.claim_cells(chunk.cells.size, entry);
            chunk.tiles = tiles_of(entry, chunk.cells, node, ids);
            each_tile(chunk, [&](glm::ivec2 cell, Tile /*tile*/) {
                const glm::ivec2 block(cell.x & -block_side, cell.y & -block_side);
                layer.cells = box_round_both(layer.cells, {block, glm::ivec2(block_side)});
            });
        }
        level_.claimed_cells = claimed_before;
        level_.claim_cells(layer.cells.size, node);
        layer.tiles.resize(static_cast<std::size_t>(layer.cells.size.x) * static_cast<std::size_t>(layer.cells.size.y));
        for (const TileLayer& chunk : chunks)
            each_tile(chunk, [&](glm::ivec2 cell, Tile tile) { layer.set(cell, tile); });
        level_.cells = box_round_both(level_.cells, layer.cells);
    }

    void read_picture(const Node& node, TileLayer& layer) {
        if (!node.has("offsetx") && !node.has("offsety"))
            layer.style.offset += glm::vec2(node.number("x"), node.number("y"));
        const Asset<Texture> image = read_image(node, sources_);
        if (!image) return;
        const glm::vec2 size = image->size();
        layer.loose.add({level_.add_picture(image, {{}, image->size()}, node), {{}, size}});
        layer.repeat = {node.flag("repeatx", false) ? size.x : 0, node.flag("repeaty", false) ? size.y : 0};
    }

    const Node& map_;
    const Sources& sources_;
    Level level_;
    ObjectReader objects_{level_, sources_};
    bool infinite_ = false;
    glm::vec2 margin_before_{}; ///< How far layers are offset, which an exported picture makes room for.
    glm::vec2 margin_after_{};
};

} // namespace

Level read_map(const Node& map, const Sources& sources) {
    require_kind(map, "map");
    return MapReader(map, sources).read();
}

} // namespace septet::maps::tiled
