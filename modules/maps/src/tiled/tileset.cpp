#include "tiled/document.hpp"
#include "tiled/tile_data.hpp"
#include "tiled/tiled.hpp"

#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps::tiled {
namespace {

/// How many tiles a tileset has if it has no image and does not say.
constexpr int unstated_tiles = 1024;

std::optional<glm::vec2> read_alignment(const Node& tileset) {
    constexpr std::array<std::string_view, 9> names{"topleft", "top",        "topright", "left",       "center",
                                                    "right",   "bottomleft", "bottom",   "bottomright"};
    const std::string name = tileset.text("objectalignment", "unspecified");
    if (name == "unspecified") return std::nullopt;
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names))
        tileset.fail(fmt::format("the object alignment {} is not supported", in_quotes(name)));
    return glm::vec2(glm::ivec2(index % 3, index / 3)) * 0.5F;
}

class TilesetReader {
public:
    TilesetReader(Level& level, const Node& node, const Sources& sources)
        : level_(level),
          node_(node.in("tileset " + in_quotes(node.text("name")))),
          sources_(sources),
          properties_(level, sources, node.file()) {}

    Tileset read() {
        set_.name = node_.text("name");
        set_.tile_size = {node_.integer("tilewidth", 0, 0, Image::max_side),
                          node_.integer("tileheight", 0, 0, Image::max_side)};
        if (node_.has("tileoffset"))
            set_.offset = {node_.at("tileoffset").number("x"), node_.at("tileoffset").number("y")};
        set_.alignment = read_alignment(node_);
        set_.keep_aspect = node_.text("fillmode") == "preserve-aspect-fit";
        fits_grid_ = node_.text("tilerendersize") == "grid";

        const std::map<int, Node> tiles = described_tiles();
        if (const Asset<Texture> atlas = read_image(node_, sources_)) {
            cut(atlas);
        } else {
            collect(tiles);
        }
        for (const auto& [id, tile] : tiles) {
            if (set_.tile(id)) describe(id, tile.in(fmt::format("tile {}", id)));
        }
        for (const Node& terrain_set : node_.list("wangsets")) read_terrain_set(terrain_set);
        return std::move(set_);
    }

private:
    /// Before 1.2, JSON has objects whose keys are the ids, one for properties and one for the rest.
    std::map<int, Node> described_tiles() const {
        std::map<int, Node> tiles;
        for (const std::string_view key : {"tiles", "tileproperties"}) {
            if (!node_.has(key) || !node_.at(key).value().is_object()) continue;
            for (const auto& [name, tile] : node_.at(key).value().as_object()) {
                const Value id = name;
                tiles.emplace(node_.part(id).integer(0, max_tile_kinds), node_.part(key == "tiles" ? tile : nothing_));
            }
        }
        if (node_.has("tiles") && !node_.at("tiles").value().is_object()) {
            for (const Node& tile : node_.list("tiles")) tiles.emplace(tile.at("id").integer(0, max_tile_kinds), tile);
        }
        return tiles;
    }

    void show(int id, const Asset<Texture>& texture, const IntRect& source) {
        TileArt& art = level_.tilemap.art[set_.tile(id).index()];
        art = {.picture = {texture, source}, .size = source.size, .offset = set_.offset};
        if (!fits_grid_) return;
        const glm::vec2 cell = level_.layout.cell_size;
        glm::vec2 scale = cell / art.size;
        if (set_.keep_aspect) scale = glm::vec2(std::min(scale.x, scale.y));
        art.size *= scale;
        art.offset = set_.offset * scale + (cell - art.size) * glm::vec2(0.5F, -0.5F);
    }

    void cut(const Asset<Texture>& atlas) {
        const glm::ivec2 size(node_.at("tilewidth").integer(1, Image::max_side),
                              node_.at("tileheight").integer(1, Image::max_side));
        const int margin = node_.integer("margin", 0, 0, Image::max_side);
        const int spacing = node_.integer("spacing", 0, 0, Image::max_side);
        const glm::ivec2 grid = glm::max(atlas->size() - margin + spacing, 0) / (size + spacing);
        set_.count = grid.x * grid.y;
        if (const int columns = node_.integer("columns", 0); columns > 0 && columns != grid.x) {
            level_.doubt("columns of " + node_.where(), [&] {
                return fmt::format(
                    "{}: its image has {} columns and not {}, so its tiles may have moved; open it in Tiled",
                    node_.where(), grid.x, columns);
            });
        }
        set_.first = level_.add_art(set_.count, node_);
        for (int id = 0; id < set_.count; ++id) {
            show(id, atlas, {margin + glm::ivec2(id % grid.x, id / grid.x) * (size + spacing), size});
        }
    }

    /// A collection of images, or a tileset with none at all.
    void collect(const std::map<int, Node>& tiles) {
        const auto has_image = [](const auto& tile) {
            return tile.second.has("image") || tile.second.has("imagedata");
        };
        const bool pictured = std::ranges::any_of(tiles, has_image);
        set_.count = tiles.empty() ? 0 : tiles.rbegin()->first + 1;
        if (!pictured) {
            const int stated = node_.integer("tilecount", 0, 0, INT32_MAX);
            set_.count = std::max(set_.count, stated > 0 ? stated : unstated_tiles);
        }
        set_.first = level_.add_art(set_.count, node_);
        if (!pictured) return;
        set_.gaps.assign(static_cast<std::size_t>(set_.count), true);
        for (const auto& [id, tile] : tiles) {
            set_.gaps[static_cast<std::size_t>(id)] = false;
            const Asset<Texture> image = read_image(tile, sources_);
            if (!image) continue;
            const IntRect whole{{}, image->size()};
            const IntRect part{{tile.integer("x", 0), tile.integer("y", 0)},
                               {tile.integer("width", whole.size.x), tile.integer("height", whole.size.y)}};
            if (part.clipped(whole).empty()) tile.fail(fmt::format("tile {} lies outside its image", id));
            show(id, image, part.clipped(whole));
        }
    }

    void add_frame(const Node& frame, TileArt& art) const {
        const int id = frame.at("tileid").integer();
        if (const Tile tile = set_.tile(id)) {
            TileFrame& added = art.animation.emplace_back(level_.tilemap.art[tile.index()].picture);
            added.milliseconds = static_cast<std::uint32_t>(frame.integer("duration", 0, 0, INT32_MAX));
            return;
        }
        level_.doubt("frames of " + node_.where(), [&] {
            return fmt::format("{}: tile id {} is out of range, so that frame is left out", frame.where(), id);
        });
    }

    /// Before 1.2, JSON has the properties of tiles, and their types, in objects whose keys are the ids.
    std::map<std::string_view, const Value*> by_tile(std::string_view key) const {
        std::map<std::string_view, const Value*> values;
        if (!node_.has(key) || !node_.value().at(key).is_object()) return values;
        for (const auto& [id, value] : node_.value().at(key).as_object()) values.emplace(id, &value);
        return values;
    }

    Value properties_of(int id, const Node& tile) const {
        const auto values = old_properties_.find(std::to_string(id));
        if (values == old_properties_.end()) return properties_.read(tile);
        const auto types = old_types_.find(values->first);
        return properties_.read(tile.part(*values->second), types == old_types_.end() ? nullptr : types->second);
    }

    void describe(int id, const Node& tile) {
        TileArt& art = level_.tilemap.art[set_.tile(id).index()];
        for (const Node& frame : tile.list("animation")) add_frame(frame, art);
        const std::string type = read_class(tile);
        Value own = properties_of(id, tile);
        TileKind kind = kind_from(properties_.with_defaults(type, "tile", own, tile), tile);
        kind.type = type;
        kind.own_properties = std::move(own);
        if (tile.has("objectgroup")) {
            const glm::vec2 size = art.picture.texture ? glm::vec2(art.picture.source.size) : set_.tile_size;
            read_shapes(tile.at("objectgroup").list("objects"), glm::max(size, glm::vec2(1)), kind);
        }
        level_.set_kind(set_.tile(id), std::move(kind));
    }

    static void read_shapes(const std::vector<Node>& shapes, glm::vec2 size, TileKind& kind) {
        for (const Node& shape : shapes) {
            ObjectDraft draft;
            draft.read(shape);
            for (const Rect& box : draft.boxes()) kind.boxes.push_back({box.position / size, box.size / size});
            if (shapes.size() > 1 || draft.shape != "polygon") continue;
            Outline unit = draft.outline();
            for (glm::vec2& point : unit) point /= size;
            if (const auto slope = slope_of(unit)) kind.slope = slope;
        }
    }

    void read_terrain_set(const Node& node) {
        TerrainSet terrain{.name = node.text("name"), .type = node.text("type")};
        for (const Node& entry : node.list("wangtiles")) {
            const Node colors = entry.at("wangid");
            std::vector<bool> first_terrain;
            if (colors.value().is_string()) {
                for (const auto color : split(colors.value().as_string(), ", ")) first_terrain.push_back(color == "1");
            } else {
                for (const Node& color : entry.list("wangid")) first_terrain.push_back(color.integer() == 1);
            }
            unsigned sum = 0;
            for (unsigned i = 0; i < 8 && i < first_terrain.size(); ++i) sum |= first_terrain[i] ? 1U << i : 0U;
            const Tile tile = set_.tile(entry.at("tileid").integer());
            if (tile && first_terrain.size() == 8) terrain.tiles.emplace(sum, tile);
        }
        level_.terrain_sets.push_back(std::move(terrain));
    }

    Level& level_;
    Node node_;
    const Sources& sources_;
    PropertyReader properties_;
    std::map<std::string_view, const Value*> old_properties_ = by_tile("tileproperties");
    std::map<std::string_view, const Value*> old_types_ = by_tile("tilepropertytypes");
    Tileset set_;
    bool fits_grid_ = false;
    Value nothing_ = Value::Object{};
};

} // namespace

Asset<Texture> read_image(const Node& owner, const Sources& sources) {
    const auto key = read_color(owner, "transparentcolor");
    if (!owner.text("image").empty()) return sources.texture(owner.at("image"), key);
    return owner.has("imagedata") ? sources.embedded(owner, decode_base64(owner.at("imagedata")), key)
                                  : Asset<Texture>();
}

std::size_t add_tileset(Level& level, const Node& entry, const Sources& sources) {
    if (!entry.has("source")) {
        level.tilesets.push_back(TilesetReader(level, entry, sources).read());
        return level.tilesets.size() - 1;
    }
    const std::string path = sources.existing(entry.at("source"), "tileset");
    if (const auto known = level.tilesets_by_file.find(path); known != level.tilesets_by_file.end())
        return known->second;
    const Value document = read_document(sources.assets.files(), path);
    const Node tileset(document, path);
    require_kind(tileset, "tileset");
    if (tileset.has("source")) tileset.fail("a tileset's own file cannot have a \"source\"");
    level.tilesets.push_back(TilesetReader(level, tileset, sources).read());
    return level.tilesets_by_file[path] = level.tilesets.size() - 1;
}

GlobalIds::GlobalIds(Level& level, std::span<const Node> entries, const Sources& sources) : level_(&level) {
    ranges_.reserve(entries.size());
    for (const Node& entry : entries) {
        const auto first_id = static_cast<std::uint32_t>(entry.integer("firstgid", 1, 1, Tile::turn_120 - 1));
        ranges_.push_back({first_id, add_tileset(level, entry, sources)});
    }
    std::ranges::stable_sort(ranges_, {}, &Range::first_id);
}

const GlobalIds::Range* GlobalIds::range_of(Tile id) const {
    const auto after = std::ranges::upper_bound(ranges_, id.index(), {}, &Range::first_id);
    return after == ranges_.begin() ? nullptr : &*(after - 1);
}

Tile GlobalIds::resolve(Tile id, FunctionRef<Node()> place) const {
    const Range* range = range_of(id);
    if (range == nullptr) place().fail(fmt::format("tile id {} is out of range: no tileset has it", id.index()));
    const Tileset& set = level_->tilesets[range->tileset];
    Tile tile = set.tile(id.index() - range->first_id);
    if (!tile) {
        const Node node = place();
        const auto message = [&] {
            return fmt::format("{}: tile id {} is out of range: the tileset {} has no tile {}, so it is not drawn",
                               node.where(), id.index(), in_quotes(set.name), id.index() - range->first_id);
        };
        tile = level_->stand_in_for_tile_of(set, message, node);
    }
    return {tile.bits | (id.bits - id.index())};
}

} // namespace septet::maps::tiled
