#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t max_template_chain = 32;

/// The distance between the lines of the built-in font, in pixels.
constexpr float label_line_height = 11;

void read_text(const Node& node, ObjectDraft& draft) {
    constexpr std::array anchors{"top_left", "top",         "top_right", "left",        "center",
                                 "right",    "bottom_left", "bottom",    "bottom_right"};
    const auto place = [&](std::string_view key, std::string_view last) -> std::size_t {
        return node.text(key) == last ? 2 : static_cast<std::size_t>(node.text(key) == "center");
    };
    const std::size_t column = place("halign", "right");
    const std::size_t row = place("valign", "bottom");
    draft.shape = "text";
    draft.text = node.text("text");
    draft.wraps = node.flag("wrap", false);
    draft.text_pivot = glm::vec2(column, row) * 0.5F;
    draft.text_style = Value::Object{
        {"anchor", anchors.at(row * 3 + column)},
        {"color", read_color(node, "color").value_or(colors::black).to_string()},
        {"edge", "plain"},
        {"scale", std::clamp(std::round(node.number("pixelsize", 16) / label_line_height), 1.0F, 1000.0F)}};
}

/// `box` is the text's, whose bottom edge has the entity in its middle.
Value label_of(const ObjectDraft& draft, const Rect& box, float layer_opacity) {
    Value style = draft.text_style;
    style.set("width", draft.wraps ? box.size.x : 0);
    style.set("opacity", std::clamp(draft.opacity * layer_opacity, 0.0F, 1.0F));
    return Value::Object{{"text", draft.text},
                         {"offset", pair_value((draft.text_pivot - glm::vec2(0.5F, 1)) * box.size)},
                         {"style", std::move(style)}};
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
    if (object.has("text")) read_text(object.at("text"), *this);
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
    const auto known = templates_.find(path_beside(reference.file(), reference.text()));
    if (known != templates_.end()) return known->second;
    const std::string path = sources_.existing(reference, "template");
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
    ObjectDraft draft = draft_of(document.at("object"), GlobalIds(level_, tilesets, sources_),
                                 PropertyReader(level_, sources_, document.file()));
    open_templates_.pop_back();
    return draft;
}

ObjectDraft ObjectReader::draft_of(const Node& object, const GlobalIds& ids, const PropertyReader& properties) {
    ObjectDraft draft = object.text("template").empty() ? ObjectDraft() : template_at(object.at("template"));
    draft.read(object);
    override_properties(draft.properties, std::move(properties.read(object).as_object()));
    if (const Tile id{object.has("gid") ? static_cast<std::uint32_t>(object.at("gid").whole(0, UINT32_MAX)) : 0}) {
        draft.tile = ids.resolve(id, [&] { return object; });
        draft.tileset = ids.tileset_of(id);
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
    const Tileset& set = level_.tilesets[draft.tileset];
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
    const LayerStyle& style = level_.tilemap.layers.back().style;
    const glm::vec2 offset = style.offset;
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
    const Rect box = Rect::around(outline);
    object.position = draft.shape == "polyline" ? outline.front() : glm::vec2(box.center().x, box.bottom());

    args.set("shape", draft.shape);
    if (draft.shape != "point") args.set("size", pair_value(box.size));
    if (draft.shape == "polygon" || draft.shape == "polyline") {
        Value::List& points = args.set("points", Value::List{}).as_list();
        for (const glm::vec2& point : outline) points.push_back(pair_value(point));
    }
    if (draft.rotation != 0) args.set("rotation", draft.rotation);
    if (draft.rotation != 0 && draft.shape != "point" && draft.points.empty())
        args.set("unturned_size", pair_value(object.tile ? object.tile->rect.size : draft.size));
    if (draft.tile.has(Tile::flip_x)) args.set("flip_x", true);
    if (draft.tile.has(Tile::flip_y)) args.set("flip_y", true);
    if (draft.shape == "text") args.set("text", draft.text);
    if (const auto& kind = level_.kinds[draft.tile.index()]; kind && object.type.empty()) object.type = kind->type;
    if (draft.shape == "text" && object.type.empty() && draft.visible && style.visible && !draft.text.empty())
        object.label = label_of(draft, box, style.tint.to_floats().w);
    object.scenery = draft.tile && object.type.empty() && object.name.empty() && draft.properties.as_object().empty();
    return object;
}

/// Its own and its template's win over its tile's, and those over its class's. Each replaces a whole property.
void ObjectReader::add_properties(Object& object, const ObjectDraft& draft, const PropertyReader& properties,
                                  const Node& place) const {
    const auto& kind = level_.kinds[draft.tile.index()];
    Value all = kind ? kind->own_properties : Value::Object{};
    override_properties(all, draft.properties.as_object());
    all = properties.with_defaults(object.type, draft.type.empty() ? "tile" : "object", std::move(all), place);
    set_members(object.args, std::move(all.as_object()));
}

void ObjectReader::read_group(const Node& group, const GlobalIds& ids) {
    const bool top_down = group.text("draworder", "topdown") == "topdown";
    const PropertyReader properties(level_, sources_, group.file());
    for (const Node& entry : group.list("objects")) {
        const int number = entry.integer("id", 0, 0, INT32_MAX);
        const std::string id = number > 0 ? std::to_string(number) : fmt::format("no. {}", level_.objects.size() + 1);
        const Node node = entry.in("object " + id);
        const ObjectDraft draft = draft_of(node, ids, properties);
        Object& object = level_.objects.emplace_back(object_of(draft));
        object.id = id;
        object.place = fmt::format("{}: object {}", level_.file, id);
        object.order = top_down ? draft.position.y : 0;
        add_properties(object, draft, properties, node);
        const auto boxes = [&] {
            std::vector<Rect> all = draft.boxes();
            for (Rect& box : all) box.position += level_.tilemap.layers.back().style.offset;
            return all;
        };
        level_.add_footprint(object, boxes, node);
        level_.claim_bytes(sizeof(Object) + object.name.size() + object.type.size() + bytes_in(object.args), entry);
    }
}

} // namespace septet::maps::tiled
