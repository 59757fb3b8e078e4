#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t max_template_chain = 32;

const Tileset& tileset_holding(const Level& level, Tile tile) {
    return *std::ranges::find_if(level.tilesets, [&](const Tileset& set) {
        return static_cast<bool>(set.tile(std::int64_t{tile.index()} - set.first));
    });
}

constexpr std::size_t max_object_bytes = std::size_t{256} << 20U;

std::size_t bytes_in(const Value& value) {
    std::size_t bytes = sizeof(Value) + (value.is_string() ? value.as_string().size() : 0);
    if (value.is_list()) {
        for (const Value& item : value.as_list()) bytes += bytes_in(item);
    } else if (value.is_object()) {
        for (const auto& [name, member] : value.as_object())
            bytes += sizeof(std::string) + name.size() + bytes_in(member);
    }
    return bytes;
}

} // namespace

void ObjectDraft::read(const Node& object) {
    // Tiled writes empty texts and zero sizes also where a template's are meant.
    if (std::string own = object.text("name"); !own.empty()) name = std::move(own);
    if (std::string own = read_class(object); !own.empty()) type = std::move(own);
    if (const glm::vec2 own(object.number("width"), object.number("height")); own != glm::vec2(0)) size = own;
    position = {object.number("x"), object.number("y")};
    if (object.has("rotation")) rotation = static_cast<float>(object.number("rotation") * std::numbers::pi / 180);
    opacity = object.number("opacity", opacity);
    visible = object.flag("visible", visible);
    for (const char* plain : {"point", "ellipse", "capsule"}) {
        if (object.flag(plain, false)) shape = plain;
    }
    for (const char* drawn : {"polygon", "polyline"}) {
        if (!object.has(drawn)) continue;
        shape = drawn;
        points.clear();
        for (const Node& point : object.list(drawn))
            points.emplace_back(point.at("x").number(), point.at("y").number());
        if (points.empty()) points.emplace_back(0);
    }
    if (object.has("text")) {
        shape = "text";
        text = object.at("text").text("text");
    }
    lay_over(properties, read_properties(object));
}

Outline ObjectDraft::outline() const {
    const Rect box{{}, size};
    Outline all = shape == "polygon" || shape == "polyline" ? points : corners_of(box);
    if (shape == "ellipse") all = rounded(box, size * 0.5F);
    if (shape == "capsule") all = rounded(box, glm::vec2(std::min(size.x, size.y) * 0.5F));
    for (glm::vec2& point : all) point = position + turned(point, rotation);
    return all;
}

std::vector<Rect> ObjectDraft::boxes() const {
    if (shape == "point" || shape == "text") return {};
    return shape == "polyline" ? trace_with_boxes(outline()) : fill_with_boxes(outline());
}

const ObjectDraft& ObjectReader::template_at(const Node& reference) {
    const std::string path = sources_.existing(reference, "template");
    if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
    if (std::ranges::find(open_templates_, path) != open_templates_.end()) {
        reference.fail(fmt::format("the template {} includes itself", in_quotes(path)));
    }
    if (open_templates_.size() == max_template_chain) {
        reference.fail(fmt::format("templates include each other over {} deep", max_template_chain));
    }
    const Value document = read_document(sources_.assets.files(), path);
    return templates_.emplace(path, read_template(Node(document, path))).first->second;
}

ObjectDraft ObjectReader::read_template(const Node& document) {
    require_kind(document, "template");
    std::vector<Node> tilesets;
    if (document.has("tileset")) tilesets.push_back(document.at("tileset"));
    open_templates_.push_back(document.file());
    ObjectDraft draft = draft_of(document.at("object"), GlobalIds(level_, tilesets, sources_));
    open_templates_.pop_back();
    return draft;
}

ObjectDraft ObjectReader::draft_of(const Node& object, const GlobalIds& ids) {
    ObjectDraft draft = object.text("template").empty() ? ObjectDraft() : template_at(object.at("template"));
    draft.read(object);
    if (const Tile id{object.has("gid") ? static_cast<std::uint32_t>(object.at("gid").whole(0, UINT32_MAX)) : 0}) {
        draft.tile = ids.resolve(id);
        if (!draft.tile) object.fail(ids.complaint(id));
    }
    return draft;
}

glm::vec2 ObjectReader::to_world(glm::vec2 point) const {
    const TileLayout& layout = level_.layout;
    if (layout.projection != TileProjection::isometric) return point;
    const glm::vec2 cell = point / layout.cell_size.y; // both axes count in the cell's height
    return layout.origin + glm::vec2(cell.x - cell.y + 1, cell.x + cell.y) * layout.cell_size * 0.5F;
}

LooseTile ObjectReader::tile_of(const ObjectDraft& draft) const {
    const Tileset& set = tileset_holding(level_, draft.tile);
    const TileFrame& picture = level_.tilemap.art[draft.tile.index()].picture;
    const glm::vec2 natural = picture.texture ? glm::vec2(picture.source.size) : glm::max(set.tile_size, glm::vec2(1));
    const glm::vec2 box(draft.size.x > 0 ? draft.size.x : natural.x, draft.size.y > 0 ? draft.size.y : natural.y);
    glm::vec2 scale = box / natural;
    if (set.keep_aspect) scale = glm::vec2(std::min(scale.x, scale.y));
    const bool isometric = level_.layout.projection == TileProjection::isometric;
    const glm::vec2 alignment = set.alignment.value_or(glm::vec2(isometric ? 0.5F : 0, 1));

    glm::vec2 center = (0.5F - alignment) * box + set.offset * scale;
    glm::vec2 size = set.keep_aspect ? natural * scale : box;
    if (draft.tile.has(Tile::flip_diagonal) && level_.layout.projection != TileProjection::hexagonal) {
        center += (box.y - box.x) / 2;
        size = {size.y, size.x};
    }
    center = to_world(draft.position) + turned(center, draft.rotation);
    return {draft.tile, Rect::centered(center, size), draft.rotation, draft.opacity};
}

Object ObjectReader::object_of(ObjectDraft draft) const {
    const glm::vec2 offset = level_.tilemap.layers.back().style.offset;
    Object object{.name = draft.name, .type = draft.type, .layer = level_.roles.size() - 1, .visible = draft.visible};
    Value& args = object.args;
    Outline outline;
    if (draft.tile) {
        draft.shape = "tile";
        object.tile = tile_of(draft);
        outline = corners_of(object.tile->bounds().moved(offset));
    } else {
        if (draft.shape == "rectangle" && draft.size == glm::vec2(0)) draft.shape = "point"; // Tiled 1.0 has no points
        outline = draft.shape == "point" ? Outline(1) : draft.points;
        if (outline.empty()) outline = corners_of({{}, draft.size});
        const glm::vec2 pivot = to_world(draft.position);
        for (glm::vec2& point : outline) {
            const bool projected = level_.layout.projection == TileProjection::isometric && draft.shape != "text";
            point =
                offset + pivot + turned(projected ? to_world(draft.position + point) - pivot : point, draft.rotation);
        }
    }
    const Rect box = box_round(outline);
    object.position = draft.shape == "polyline" ? outline.front() : glm::vec2(box.center().x, box.bottom());

    args.set("shape", draft.shape);
    if (draft.shape != "point") args.set("size", pair_value(box.size));
    if (draft.shape == "polygon" || draft.shape == "polyline") {
        Value::List& points = args.set("points", Value::List{}).as_list();
        for (const glm::vec2& point : outline) points.push_back(pair_value(point));
    }
    if (draft.rotation != 0) args.set("rotation", draft.rotation);
    if (draft.tile.has(Tile::flip_x)) args.set("flip_x", true);
    if (draft.tile.has(Tile::flip_y)) args.set("flip_y", true);
    if (draft.shape == "text") args.set("text", draft.text);
    if (const auto& kind = level_.kinds[draft.tile.index()]) {
        if (object.type.empty()) object.type = kind->type;
        lay_over(args, kind->properties);
    }
    lay_over(args, draft.properties);
    object.scenery = draft.tile && object.type.empty() && object.name.empty() && draft.properties.as_object().empty();
    return object;
}

void ObjectReader::read_group(const Node& group, const GlobalIds& ids) {
    const bool top_down = group.text("draworder", "topdown") == "topdown";
    for (const Node& node : group.list("objects")) {
        const int number = node.integer("id", 0, 0, INT32_MAX);
        const std::string id = number > 0 ? std::to_string(number) : fmt::format("no. {}", level_.objects.size() + 1);
        const ObjectDraft draft = draft_of(node.in("object " + id), ids);
        if (level_.roles.back().walls && !draft.tile && draft.type.empty()) {
            const glm::vec2 offset = level_.tilemap.layers.back().style.offset;
            for (const Rect& box : draft.boxes()) level_.walls.push_back(box.moved(offset));
        }
        Object& object = level_.objects.emplace_back(object_of(draft));
        object.id = id;
        object.place = fmt::format("{}: object {}", level_.file, id);
        object.order = top_down ? draft.position.y : 0;
        // Each object gets a copy of what its template and its tile have, so a small file can ask for any amount.
        object_bytes_ += sizeof(Object) + object.name.size() + object.type.size() + bytes_in(object.args);
        if (object_bytes_ + level_.walls.size() * sizeof(Rect) > max_object_bytes) {
            node.fail(fmt::format("the objects, with what they inherit, are past the limit of {} MB",
                                  max_object_bytes >> 20U));
        }
    }
}

} // namespace septet::maps::tiled
