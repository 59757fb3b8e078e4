#include "tiled/properties.hpp"

#include "tiled/document.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t max_properties = 4096;

void check_property_count(std::size_t count, const Node& place) {
    if (count > max_properties) place.fail(fmt::format("it is past the limit of {} properties", max_properties));
}

Value plain_value(const Node& value, std::string_view kind) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    if (kind == "string") return value.value();
    if (kind == "int") return value.whole(-exact, exact);
    if (kind == "float") return value.real();
    if (kind == "bool") return value.flag();
    if (kind == "file") return value.text().empty() ? Value() : Value(path_beside(value.file(), value.text()));
    if (kind == "color") {
        const auto color = color_of(value);
        return color ? Value(color->to_string()) : Value();
    }
    if (kind == "object") {
        const std::int64_t id = value.whole(0, INT32_MAX);
        return id == 0 ? Value() : reference_to({}, std::to_string(id));
    }
    value.fail(fmt::format("the property type {} is not supported", in_quotes(kind)));
}

/// False if the member's type was changed after the map was saved.
bool is_written_as(const Value& value, std::string_view kind) {
    if (kind == "int" || kind == "object") return value.kind() == Value::Kind::integer;
    if (kind == "float") return value.is_number();
    if (kind == "bool") return value.kind() == Value::Kind::boolean;
    if (kind == "class") return value.is_object();
    return kind == "list" ? value.is_list() : value.is_string();
}

/// As the enum is stored now, whichever way it was when the map was saved. What it does not know stays as it is.
Value in_stored_form(Value value, const EnumType& type) {
    constexpr std::int64_t most_flags = 32;
    const std::int64_t count = std::ssize(type.values);
    if (type.as_number && value.is_string()) {
        std::int64_t number = 0;
        for (const std::string_view name : split(value.as_string(), type.as_flags ? "," : "")) {
            const std::int64_t index = std::ranges::find(type.values, name) - type.values.begin();
            if (index == count || (type.as_flags && index >= most_flags)) return value;
            number |= type.as_flags ? std::int64_t{1} << index : index;
        }
        return number;
    }
    if (type.as_number || value.kind() != Value::Kind::integer) return value;
    const std::int64_t number = value.as_integer();
    if (!type.as_flags) return number >= 0 && number < count ? type.values[static_cast<std::size_t>(number)] : value;
    std::string names;
    for (std::int64_t i = 0; i < std::min(count, most_flags); ++i) {
        if ((number >> i & 1) != 0) names.append(names.empty() ? "" : ",") += type.values[static_cast<std::size_t>(i)];
    }
    return names;
}

} // namespace

PropertyReader::PropertyReader(Level& level, const Sources& sources, const std::string& file)
    : PropertyReader(project_for(level.file.empty() ? file : level.file, sources), level) {}

Value PropertyReader::read(const Node& owner) const {
    if (!owner.has("properties")) return Value::Object{};
    return read(owner.at("properties"), owner.value().find("propertytypes"));
}

Value PropertyReader::read(const Node& properties, const Value* types) const {
    if (properties.value().is_list()) return read_list(properties.items());
    if (!properties.value().is_object()) properties.fail("properties must be a list");
    check_property_count(properties.value().as_object().size(), properties);
    Value all = properties.value();
    std::map<std::string_view, std::string> kinds;
    if (types != nullptr && types->is_object()) {
        for (const auto& [name, kind] : types->as_object()) kinds.emplace(name, properties.part(kind).text());
    }
    for (auto& [name, value] : all.as_object()) {
        if (const auto kind = kinds.find(name); kind != kinds.end())
            value = plain_value(properties.part(value), kind->second);
    }
    return all;
}

Value PropertyReader::read_list(std::span<const Node> properties) const {
    Value::Object members;
    for (const Node& property : properties) {
        check_property_count(properties.size(), property);
        const std::string name = property.at("name").text();
        members.emplace_back(name, entry_value(property.in("property " + in_quotes(name))));
    }
    Value all = Value::Object{};
    set_members(all, std::move(members));
    return all;
}

Value PropertyReader::with_defaults(std::string_view class_name, std::string_view use, Value own,
                                    const Node& place) const {
    const auto found = project_.classes.find(class_name);
    if (found == project_.classes.end()) return own;
    const ClassType& type = found->second;
    if (!use.empty() && type.uses && !type.uses->contains(use)) return own;
    if (project_.path.starts_with("../") && !type.members.empty()) {
        level_.doubt("project", [&] {
            return fmt::format("{}: it takes classes from {}, which a packed game would lack; keep that with the maps",
                               place.file(), in_quotes(project_.path));
        });
    }
    level_.claim_bytes(type.bytes, place);
    Value all = type.defaults;
    override_properties(all, std::move(own.as_object()));
    return all;
}

/// Of a property, an item of a list, or a member in the definition of a class.
Value PropertyReader::entry_value(const Node& entry) const {
    const PropertyType type = PropertyType::of(entry);
    if (entry.has("value")) return typed_value(entry.at("value"), type);
    if (type.kind == "class") return with_defaults(type.name, {}, read(entry), entry);
    if (type.kind == "list") return Value::List{};
    return type.kind == "string" ? Value("") : Value();
}

Value PropertyReader::typed_value(const Node& value, const PropertyType& type) const {
    if (type.kind == "class") return class_value(value, type.name);
    if (type.kind == "list") return list_value(value);
    const auto choice = project_.enums.find(type.name);
    Value plain = plain_value(value, type.kind);
    return choice == project_.enums.end() ? plain : in_stored_form(std::move(plain), choice->second);
}

Value PropertyReader::class_value(const Node& value, const std::string& class_name) const {
    if (!value.value().is_object()) value.fail("the value of a class must be an object");
    const auto type = project_.classes.find(class_name);
    if (type == project_.classes.end()) return untyped_value(value, class_name);
    Value own = Value::Object{};
    for (const auto& [name, member] : value.value().as_object()) {
        const Node node = value.part(member).in("member " + in_quotes(name));
        const auto declared = type->second.members.find(name);
        const PropertyType* known = declared == type->second.members.end() ? nullptr : &declared->second;
        Value& result = own.as_object().emplace_back(name, Value()).second;
        if (known != nullptr && project_.enums.contains(known->name)) {
            result = in_stored_form(member, project_.enums.find(known->name)->second);
        } else {
            result = known != nullptr && is_written_as(member, known->kind) ? typed_value(node, *known)
                                                                            : untyped_value(node, {});
        }
    }
    return with_defaults(class_name, {}, std::move(own), value);
}

/// Its items say their own types, in JSON too.
Value PropertyReader::list_value(const Node& list) const {
    Value::List items;
    for (const Node& item : list.items())
        items.push_back(item.value().is_object() ? entry_value(item) : untyped_value(item, {}));
    return items;
}

/// A member in JSON, whose type no project gives. Lists and colours can be told by their form.
Value PropertyReader::untyped_value(const Node& value, std::string_view unknown_class) const {
    Value result = value.value();
    if (result.is_list()) return list_value(value);
    if (result.is_object()) {
        for (auto& member : result.as_object()) member.second = untyped_value(value.part(member.second), unknown_class);
        return result;
    }
    if (result.is_string() && result.as_string().size() == 9 && Color::parse(result.as_string()))
        return plain_value(value, "color");
    if (!unknown_class.empty() && (result.is_string() || result.kind() == Value::Kind::integer)) {
        level_.doubt(fmt::format("class {}", unknown_class), [&] {
            return fmt::format("{}: no .tiled-project in the map's folder or above it has the class {}, so its files "
                               "and object references are read as plain texts and numbers",
                               value.where(), in_quotes(unknown_class));
        });
    }
    return result;
}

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

} // namespace septet::maps::tiled
