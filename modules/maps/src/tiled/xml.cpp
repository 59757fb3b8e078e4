#include "tiled/document.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>

namespace septet::maps::tiled {
namespace {

constexpr int max_xml_depth = 100;
constexpr std::ptrdiff_t max_xml_tags = std::ptrdiff_t{1} << 24U;
constexpr std::size_t max_xml_attributes = 1000;

/// Elements of which a parent has many, and the lists that JSON keeps them in.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> listed_elements{{
    {"tileset", "tilesets"},
    {"tile", "tiles"},
    {"object", "objects"},
    {"layer", "layers"},
    {"objectgroup", "layers"},
    {"imagelayer", "layers"},
    {"group", "layers"},
    {"chunk", "chunks"},
    {"wangtile", "wangtiles"},
    {"item", "value"},
    {"objecttype", "objecttypes"},
    {"property", "properties"},
}};

class XmlReader {
public:
    XmlReader(std::string_view text, const std::string& file) : file_(file) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
            line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
        }
    }

    [[noreturn]] void fail(std::ptrdiff_t offset, std::string_view cause) const {
        throw Error(fmt::format("{}:{}: {}", file_, line_at(offset), cause));
    }

    /// pugixml passes any bytes on, so that a letter from a Windows code page would reach the screen as a box.
    void require_utf8(std::string_view text) const {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t start = at;
            if (static_cast<unsigned char>(text[at]) < 0x80) {
                ++at;
            } else if (next_character(text, at); at == start + 1) {
                fail(static_cast<std::ptrdiff_t>(start), "this is not UTF-8 text; save it as UTF-8");
            }
        }
    }

    Value element(pugi::xml_node node, int depth) const {
        if (depth > max_xml_depth) fail(node.offset_debug(), fmt::format("elements nest over {} deep", max_xml_depth));
        Value result = at(node, Value::Object{});
        for (const pugi::xml_attribute attribute : node.attributes()) {
            result.set(attribute.name(), at(node, attribute.value()));
            if (result.as_object().size() > max_xml_attributes)
                fail(node.offset_debug(),
                     fmt::format("an element is past the limit of {} attributes", max_xml_attributes));
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) add_child(result, node.name(), child, depth + 1);
        }
        const std::string_view name = node.name();
        if (name == "text") result.set("text", text_of(node));
        if (name == "chunk") add_tile_data(result, node);
        if (name == "property") copy_attribute(result, "value", node, "default"); // in a file of object types
        if ((name == "property" || name == "item") && result.find("value") == nullptr && node.text()) {
            result.set("value", text_of(node));
        }
        return result;
    }

private:
    std::uint32_t line_at(std::ptrdiff_t offset) const {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
    }

    Value at(pugi::xml_node node, Value value) const {
        value.set_line(line_at(node.offset_debug()));
        return value;
    }

    /// A comment may cut the text in pieces.
    Value text_of(pugi::xml_node node) const {
        std::string text;
        for (const pugi::xml_node piece : node.children()) text += piece.value();
        return at(node, std::move(text));
    }

    void append(Value& parent, std::string_view key, pugi::xml_node node, Value item) const {
        Value* list = parent.find(key);
        if (list == nullptr || !list->is_list()) list = &parent.set(key, at(node, Value::List{}));
        list->as_list().push_back(std::move(item));
    }

    void copy_attribute(Value& to, std::string_view key, pugi::xml_node from, const char* attribute) const {
        if (from.attribute(attribute)) to.set(key, at(from, from.attribute(attribute).value()));
    }

    void add_tile_data(Value& owner, pugi::xml_node data) const {
        if (!data.child("tile")) {
            owner.set("data", text_of(data));
            return;
        }
        std::string csv;
        for (const pugi::xml_node tile : data.children("tile")) csv.append(tile.attribute("gid").as_string("0")) += ',';
        owner.set("data", at(data, std::move(csv)));
    }

    Value points_of(pugi::xml_node shape) const {
        Value::List points;
        for (const std::string_view point : split(shape.attribute("points").value(), " \t\r\n")) {
            const auto parts = split(point, ",");
            if (parts.size() != 2)
                fail(shape.offset_debug(), fmt::format("{} is no point; write x,y", in_quotes(point)));
            points.push_back(at(shape, Value::Object{{"x", at(shape, parts[0])}, {"y", at(shape, parts[1])}}));
        }
        return at(shape, std::move(points));
    }

    void add_child(Value& parent, std::string_view parent_name, pugi::xml_node child, int depth) const {
        const std::string_view name = child.name();
        if (parent_name == "chunk") return;
        if (name == "properties" || name == "animation" || name == "wangsets") {
            for (const pugi::xml_node item : child.children()) {
                if (item.type() == pugi::node_element) append(parent, name, child, element(item, depth + 1));
            }
        } else if (name == "data") {
            copy_attribute(parent, "encoding", child, "encoding");
            copy_attribute(parent, "compression", child, "compression");
            for (const pugi::xml_node chunk : child.children("chunk"))
                append(parent, "chunks", child, element(chunk, depth));
            if (!child.child("chunk")) add_tile_data(parent, child);
        } else if (name == "image") {
            copy_attribute(parent, "image", child, "source");
            copy_attribute(parent, "imagewidth", child, "width");
            copy_attribute(parent, "imageheight", child, "height");
            copy_attribute(parent, "transparentcolor", child, "trans");
            if (child.child("data")) parent.set("imagedata", text_of(child.child("data")));
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            parent.set(name, true);
        } else if (name == "polygon" || name == "polyline") {
            parent.set(name, points_of(child));
        } else if (name == "text" || name == "tileoffset" || parent_name == "template" || parent_name == "tile") {
            parent.set(name, element(child, depth));
        } else if (const auto listed =
                       std::ranges::find(listed_elements, name, [](const auto& row) { return row.first; });
                   listed != listed_elements.end()) {
            Value item = element(child, depth);
            if (listed->second == "layers") item.set("type", name == "layer" ? "tilelayer" : name);
            append(parent, listed->second, child, std::move(item));
        }
    }

    const std::string& file_;
    std::vector<std::ptrdiff_t> line_ends_;
};

} // namespace

Value parse_xml(std::string_view text, const std::string& file) {
    if (std::ranges::count(text, '<') > max_xml_tags)
        throw Error(fmt::format("{}: it is past the limit of {} tags", file, max_xml_tags));
    const XmlReader reader(text, file);
    if (trimmed(text).empty()) reader.fail(0, "bad XML: it is empty");
    reader.require_utf8(text);
    pugi::xml_document document;
    const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) {
        const bool at_end = parsed.status != pugi::status_no_document_element &&
                            static_cast<std::size_t>(parsed.offset) + 1 >= trimmed(text).size();
        reader.fail(parsed.offset, at_end ? "the XML is cut short" : fmt::format("bad XML: {}", parsed.description()));
    }
    Value root = reader.element(document.document_element(), 0);
    root.set("type", document.document_element().name());
    return root;
}

} // namespace septet::maps::tiled
