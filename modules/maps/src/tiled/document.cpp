#include "tiled/document.hpp"

#include "reading/level.hpp"
#include "reading/sources.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t max_properties = 4096;

std::optional<Color> color_of(const Node& node) {
    const std::string text = node.text();
    std::string digits(trimmed(text));
    if (digits.empty()) return std::nullopt;
    if (digits.front() == '#') digits.erase(0, 1);
    if (digits.size() == 8) digits = digits.substr(2) + digits.substr(0, 2);
    const auto color = Color::parse("#" + digits);
    if (!color) node.fail(fmt::format("{} is no colour; write #RRGGBB or #AARRGGBB", in_quotes(text)));
    return color;
}

Value typed_value(const Node& value, std::string_view type);

/// A property, or an item of a list.
Value property_value(const Node& property) {
    const std::string type = property.text("type", "string");
    if (type == "class" && !property.has("value")) return read_properties(property);
    if (type == "list") {
        Value::List items;
        for (const Node& item : property.list("value")) items.push_back(property_value(item));
        return items;
    }
    if (!property.has("value")) return type == "string" ? Value("") : Value();
    return typed_value(property.at("value"), type);
}

Value typed_value(const Node& value, std::string_view type) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    if (type == "string" || type == "class") return value.value();
    if (type == "int") return value.whole(-exact, exact);
    if (type == "float") return value.real();
    if (type == "bool") return value.flag();
    if (type == "file") return value.text().empty() ? Value() : Value(path_beside(value.file(), value.text()));
    if (type == "color") {
        const auto color = color_of(value);
        return color ? Value(color->to_string()) : Value();
    }
    if (type == "object") {
        const std::int64_t id = value.whole(0, INT32_MAX);
        return id == 0 ? Value() : reference_to({}, std::to_string(id));
    }
    value.fail(fmt::format("the property type {} is not supported", in_quotes(type)));
}

} // namespace

Value read_document(const IFilesystem& files, const std::string& path) {
    return reading_file(path, [&] {
        const std::string text = decode_text(files.read(path));
        const std::string extension = path_extension(path);
        const bool named_xml = extension == ".tmx" || extension == ".tsx" || extension == ".tx";
        const std::string_view start = trimmed(text);
        return start.starts_with('<') || (named_xml && !start.starts_with('{')) ? parse_xml(text, path)
                                                                                : parse_json(text, path);
    });
}

std::string kind_of(const Value& document) {
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    if (const Value* type = document.find("type"); type != nullptr && type->is_string()) {
        const std::string& name = type->as_string();
        return name == "map" || name == "tileset" || name == "template" || name == "world" ? name : "";
    }
    if (has("tilewidth") && has("layers")) return "map";
    return has("tilewidth") && (has("image") || has("tiles")) ? "tileset" : "";
}

void require_kind(const Node& document, std::string_view kind) {
    const std::string found = kind_of(document.value());
    if (found == kind) return;
    document.fail(found.empty() ? fmt::format("this is not a Tiled {}", kind)
                                : fmt::format("this is a Tiled {}, not a {}", found, kind));
}

std::optional<Color> read_color(const Node& node, std::string_view key) {
    return node.has(key) ? color_of(node.at(key)) : std::nullopt;
}

std::string read_class(const Node& node) {
    const std::string type = node.text("type");
    return type.empty() ? node.text("class") : type;
}

Value read_properties(const Node& owner) {
    if (!owner.has("properties")) return Value::Object{};
    return read_properties(owner.at("properties"), owner.value().find("propertytypes"));
}

Value read_properties(const Node& properties, const Value* types) {
    Value all = Value::Object{};
    const Value& given = properties.value();
    if ((given.is_list() ? given.as_list().size() : given.is_object() ? given.as_object().size() : 0) > max_properties)
        properties.fail(fmt::format("it is past the limit of {} properties", max_properties));
    if (properties.value().is_list()) {
        for (const Value& item : properties.value().as_list()) {
            const std::string name = properties.part(item).at("name").text();
            all.set(name, property_value(properties.part(item).in("property " + in_quotes(name))));
        }
        return all;
    }
    if (!properties.value().is_object()) properties.fail("properties must be a list");
    for (const auto& [name, value] : properties.value().as_object()) {
        const Value* type = types != nullptr ? types->find(name) : nullptr;
        all.set(name, typed_value(properties.part(value), type != nullptr ? properties.part(*type).text() : "string"));
    }
    return all;
}

void lay_over(Value& base, const Value& over) {
    for (const auto& [name, value] : over.as_object()) {
        Value* old = base.find(name);
        if (old != nullptr && old->is_object() && value.is_object()) {
            lay_over(*old, value);
        } else {
            base.set(name, value);
        }
    }
}

} // namespace septet::maps::tiled
