#include "reading/tile_kind.hpp"

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/convert.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

std::optional<Slope> read_slope(const Node& node) {
    const Value& value = node.value();
    const auto checked = [&](std::optional<float> left, std::optional<float> right) {
        if (!left || !right || *left < 0 || *left > 1 || *right < 0 || *right > 1) {
            node.fail(fmt::format(R"("slope" must be "up", "down" or two heights from 0 to 1, as "0 0.5", not {})",
                                  value.describe()));
        }
        return Slope{*left, *right};
    };
    if (value.kind() == Value::Kind::boolean) return value.as_bool() ? std::optional(Slope{}) : std::nullopt;
    if (value.is_object()) return checked(node.number("left"), node.number("right"));
    if (value.is_list() && value.as_list().size() == 2) {
        return checked(node.part(value.as_list()[0]).number(), node.part(value.as_list()[1]).number());
    }
    if (value.is_number() && std::abs(value.as_real()) == 1) return value.as_real() > 0 ? Slope{0, 1} : Slope{1, 0};
    const std::string text = value.is_string() ? to_lower(trimmed(value.as_string())) : "?";
    if (text.empty() || text == "false") return std::nullopt;
    if (text == "up" || text == "right" || text == "true") return Slope{0, 1};
    if (text == "down" || text == "left") return Slope{1, 0};
    const auto heights = split(text, " ,");
    if (heights.size() != 2) return checked({}, {});
    return checked(parse_number<float>(heights[0]), parse_number<float>(heights[1]));
}

std::optional<Surface> read_surface(const Node& node) {
    const std::string name = to_lower(trimmed(node.text()));
    const auto surface = enum_from_name<Surface>(name);
    if (!surface && !name.empty()) {
        node.fail(fmt::format(R"("surface" must be "ice", "water", "pit" or "plain", not {})", in_quotes(name)));
    }
    return surface;
}

} // namespace

bool is_marked(const Node& property) {
    return property.value() == Value("") || property.flag();
}

TileKind kind_from(Value properties, const Node& place) {
    TileKind kind{.properties = std::move(properties)};
    for (auto& member : kind.properties.as_object()) member.second.set_line(place.value().line());
    const Node node = place.part(kind.properties);
    // A map made for another game may use these names in its own way, and should still load.
    std::vector<std::string> known;
    const auto read = [&](std::string_view name, FunctionRef<void(const Node&)> take) {
        known.emplace_back(name);
        try {
            if (const auto property = node.property(name)) take(*property);
        } catch (const Error& error) {
            kind.doubts.emplace_back(error.what());
        }
    };
    read("solid", [&](const Node& value) { kind.solid = is_marked(value); });
    read("one_way", [&](const Node& value) { kind.one_way = is_marked(value); });
    read("ladder", [&](const Node& value) { kind.ladder = is_marked(value); });
    read("slope", [&](const Node& value) { kind.slope = read_slope(value); });
    read("surface", [&](const Node& value) { kind.surface = read_surface(value); });
    read("sort_offset", [&](const Node& value) { kind.sort_offset = value.number(); });
    read("damage", [&](const Node& value) {
        const bool is_mark = value.value().kind() == Value::Kind::boolean || value.value() == Value("");
        kind.damage = is_mark ? static_cast<float>(is_marked(value)) : value.number();
    });
    for (const std::string& doubt : misspelt_properties(kind.properties, known))
        kind.doubts.push_back(fmt::format("{}: {}", place.where(), doubt));
    return kind;
}

void add_named_properties(std::string_view name, Value& properties) {
    const std::string word = snake_case(name);
    const auto parts = split(word, "_");
    const auto number = [&](std::size_t i) { return i < parts.size() ? parse_number<float>(parts[i]) : std::nullopt; };
    if (word == "solid" || word == "wall" || word == "walls") {
        properties.set("solid", true);
    } else if (word == "one_way" || word == "oneway") {
        properties.set("one_way", true);
    } else if (word == "ladder" || word == "ladders") {
        properties.set("ladder", true);
    } else if (word == "ice" || word == "water" || word == "pit") {
        properties.set("surface", word);
    } else if (word == "damage" || word == "spikes" || (word.starts_with("damage_") && number(1))) {
        properties.set("damage", number(1).value_or(1));
    } else if (word == "slope" || word == "slope_up" || word == "slope_right") {
        properties.set("slope", "up");
    } else if (word == "slope_down" || word == "slope_left") {
        properties.set("slope", "down");
    } else if (word.starts_with("slope_") && number(1) && number(2)) {
        properties.set("slope", Value::List{*number(1) / 100, *number(2) / 100});
    }
}

std::string snake_case(std::string_view name) {
    std::string words;
    char before = 0;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z' && before >= 'a' && before <= 'z') words += '_';
        words += c == ' ' || c == '-' ? '_' : c;
        before = c;
    }
    return to_lower(words);
}

std::string plain_class(std::string_view type) {
    return snake_case(type.substr(type.rfind('/') + 1));
}

} // namespace septet::maps
