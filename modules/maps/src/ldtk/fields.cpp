#include "ldtk/ldtk.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::maps::ldtk {
namespace {

Value field_value(const Node& value, std::string_view type, const FieldContext& context) {
    if (value.value().is_null()) return {};
    if (value.value().is_list()) {
        if (type.starts_with("Array<") && type.ends_with('>')) type = type.substr(6, type.size() - 7);
        Value::List items;
        items.reserve(value.value().as_list().size());
        for (const Value& item : value.value().as_list()) items.push_back(field_value(value.part(item), type, context));
        return items;
    }
    if (type == "FilePath") return path_beside(context.project.path, value.text());
    if (type == "Point") {
        const glm::vec2 feet(value.at("cx").number() + 0.5F, value.at("cy").number() + 1);
        return pair_value(feet * context.grid_size + context.offset);
    }
    if (type == "EntityRef") {
        const auto level = context.project.level_names.find(value.text("levelIid"));
        const bool elsewhere = level != context.project.level_names.end() && level->second != context.level_name;
        return reference_to(elsewhere ? level->second : "", value.at("entityIid").text());
    }
    return value.value();
}

} // namespace

Value read_fields(const Node& owner, const FieldContext& context) {
    Value::Object members;
    for (const Node& field : owner.list("fieldInstances")) {
        if (!field.has("__value")) continue;
        const std::string name = field.at("__identifier").text();
        members.emplace_back(
            name, field_value(field.in("field " + in_quotes(name)).at("__value"), field.text("__type"), context));
    }
    Value fields = Value::Object{};
    set_members(fields, std::move(members));
    return fields;
}

Value read_custom_data(const Node& data) {
    const std::string text = data.text();
    if (trimmed(text).starts_with('{')) {
        try {
            return parse_json(text, "its custom data");
        } catch (const Error&) {
            return Value::Object{{"data", text}}; // it is free text, in whatever form the game likes
        }
    }
    Value properties = Value::Object{{"data", text}};
    for (const std::string_view line : split(text, "\r\n")) {
        const std::size_t sign = line.find_first_of("=:");
        if (sign == std::string_view::npos) {
            add_named_properties(trimmed(line), properties);
            continue;
        }
        const std::string_view word = trimmed(line.substr(sign + 1));
        Value& value = properties.set(trimmed(line.substr(0, sign)), word);
        if (word == "true" || word == "false") value = word == "true";
        if (const auto number = parse_number<double>(word)) value = *number;
    }
    return properties;
}

std::optional<Color> color_at(const Node& node, std::string_view key) {
    if (!node.has(key)) return std::nullopt;
    const auto color = Color::parse(node.text(key));
    if (!color) node.at(key).fail(fmt::format("{} is no colour; write #RRGGBB", in_quotes(node.text(key))));
    return color;
}

} // namespace septet::maps::ldtk
