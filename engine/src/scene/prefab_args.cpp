#include "scene/prefab_args.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

constexpr std::ptrdiff_t most_dots_in_argument = 100;

/// Other tools put dots in their properties too, but only a component's name starts with a capital.
bool starts_with_capital(std::string_view name) {
    const std::size_t first = name.find_first_not_of(' ');
    return first != std::string_view::npos && name[first] >= 'A' && name[first] <= 'Z';
}

/// The field that `name` is, or is a misspelling of. Empty if there is none.
std::string nearest_field(const ComponentType& type, std::string_view name) {
    const std::vector<std::string> fields = type.fields();
    for (const std::string& field : fields) {
        if (same_name(field, name)) return field;
    }
    const std::string* nearest = misspelling_of(name, fields);
    return nearest != nullptr ? *nearest : "";
}

} // namespace

const Value* PrefabArgs::find(std::string_view name) const {
    const Value* value = reads_ != nullptr ? reads_->find(values_, name) : values_.find_property(name);
    return value != nullptr && !value->is_null() ? value : nullptr;
}

const Value& PrefabArgs::required(std::string_view name) const {
    if (const Value* value = find(name)) return *value;
    throw Error(fmt::format("it needs the argument \"{}\"", name));
}

ReadOptions PrefabArgs::options_for(std::string_view name) const {
    return {.name = name,
            .assets = &assets_,
            .entity = reads_ != nullptr ? reads_->entity_reader() : nullptr,
            .typed_by_hand = true};
}

namespace detail {

ArgumentReads::ArgumentReads(Scene& scene, const ArgumentSource& source, std::vector<std::string>& asked)
    : scene_(scene), source_(source), components_(scene.components()), asked_(asked) {}

std::function<EntityId(const Value&)> ArgumentReads::entity_reader() const {
    return [this](const Value& given) {
        if (!given.is_string()) return EntityId::from_bits(given.as_unsigned());
        const std::string& name = given.as_string();
        if (const EntityId id = source_.find_named ? source_.find_named(name) : EntityId{}) return id;
        if (const Entity* named = scene_.find_named(name)) return named->id();
        throw Error(fmt::format("no entity is named \"{}\"", name));
    };
}

bool same_argument(const Argument& a, const Argument& b) {
    return a.first == b.first || (a.second.is_object() == b.second.is_object() && same_name(a.first, b.first));
}

const Value* ArgumentReads::find(const Value& values, std::string_view name) {
    latest = nullptr;
    const Value::Object& arguments = values.as_object();
    if (arguments.empty()) return nullptr;
    if (std::ranges::find(asked_, name) == asked_.end()) asked_.emplace_back(name);
    for (const auto& [key, value] : arguments) {
        if (key == name) return latest = &value;
        if (same_name(key, name) && !(value.is_object() && components_.find(key) != nullptr)) latest = &value;
    }
    return latest;
}

void ArgumentReads::set_fields(Entity& entity, const Argument& argument) const {
    const Target target = target_of(entity, argument);
    if (target.type == nullptr) {
        const std::size_t dot = argument.first.find('.');
        const bool names_component = dot != std::string::npos && starts_with_capital(argument.first);
        if (names_component && !argument.second.is_null() && !was_asked(argument.first))
            components_.at(argument.first.substr(0, dot)); // which throws, and names the nearest
        return;
    }
    if (std::ranges::count(target.path, '.') > most_dots_in_argument)
        throw Error("an argument's name has too many dots");

    Value fields;
    Value* innermost = &fields;
    for (std::string_view rest = target.path; !rest.empty();) {
        const std::size_t next = std::min(rest.find('.', 1), rest.size());
        innermost = &innermost->set(rest.substr(1, next - 1), {});
        rest.remove_prefix(next);
    }
    *innermost = argument.second;
    target.type->set(entity, fields, {.entity = entity_reader(), .typed_by_hand = true});
}

std::string ArgumentReads::doubt_about(const Entity& entity, const Argument& argument) const {
    const auto& [key, value] = argument;
    if (value.is_null() || was_asked(key)) return {};
    Target target = target_of(entity, argument);
    if (target.type != nullptr) return {};
    if (const std::string* nearest = misspelling_of(key, asked_)) target.meant = *nearest;
    if (!target.meant.empty()) return fmt::format(R"(no argument "{}"; did you mean "{}"?)", key, target.meant);

    // Such as `health` for a prefab that takes its health from elsewhere.
    const ComponentType* type = value.is_number() ? component_named(key) : nullptr;
    if (type == nullptr || !type->owns(entity) || type->fields().empty()) return {};
    return fmt::format(R"(no argument "{}"; to set a field of {}, name it, as in "{}.{}")", key, type->name(),
                       type->name(), type->fields().front());
}

std::string ArgumentReads::clash_with(std::span<const Argument> earlier, const Argument& argument) const {
    const std::string& key = argument.first;
    if (!was_asked(key) && key.find('.') == std::string::npos) return {};
    const auto asked_exactly = [&](const std::string& name) { return std::ranges::find(asked_, name) != asked_.end(); };
    for (const Argument& other : earlier) {
        if (!same_argument(other, argument) || other.second == argument.second) continue;
        if (asked_exactly(key) && asked_exactly(other.first) && key != other.first) continue;
        return fmt::format(R"("{}" and "{}" are the same argument, so one of them has no effect)", other.first, key);
    }
    return {};
}

ArgumentReads::Target ArgumentReads::target_of(const Entity& entity, const Argument& argument) const {
    const auto& [key, value] = argument;
    if (value.is_null()) return {};
    if (const std::size_t dot = key.find('.'); dot != std::string::npos) return dotted_target(key, dot);
    if (value.is_object()) return whole_target(argument);
    return was_asked(key) ? Target() : joined_target(entity, key);
}

/// `Health.max`. In lower case it may be another tool's property, unless the component has that field.
ArgumentReads::Target ArgumentReads::dotted_target(std::string_view key, std::size_t dot) const {
    const std::string_view path = key.substr(dot);
    const std::string_view head = key.substr(0, dot);
    if (starts_with_capital(key)) return {component_named(head), path};
    const ComponentType* type = was_asked(key) ? nullptr : nearest_component(head);
    const std::string_view first = path.substr(1, path.find('.', 1) - 1);
    const std::string field = type != nullptr ? nearest_field(*type, first) : "";
    if (field.empty()) return {};
    if (same_name(type->name(), head) && same_name(field, first)) return {type, path};
    return {.meant = type->name() + "." + field};
}

/// `health_max`, as in an editor that allows no dot. It adds no component, since `door_key` may be a key's own
/// property.
ArgumentReads::Target ArgumentReads::joined_target(const Entity& entity, std::string_view key) const {
    constexpr std::size_t longest_name = 100;
    for (std::size_t cut = key.find_first_of("_ "); cut < longest_name; cut = key.find_first_of("_ ", cut + 1)) {
        const ComponentType* type = component_named(key.substr(0, cut));
        const std::string field = type != nullptr ? nearest_field(*type, key.substr(cut + 1)) : "";
        if (field.empty()) continue;
        const bool exact = same_name(field, key.substr(cut + 1));
        if (exact && (type->owns(entity) || type->name() == key.substr(0, cut))) return {type, key.substr(cut)};
        if (exact || type->owns(entity)) return {.meant = type->name() + "_" + field};
    }
    return {};
}

/// `Health` with an object. Under another spelling, all of its members must be fields.
ArgumentReads::Target ArgumentReads::whole_target(const Argument& argument) const {
    const auto& [key, value] = argument;
    if (const ComponentType* type = components_.find(key)) return {type};
    const ComponentType* type = was_asked(key) || value.as_object().empty() ? nullptr : nearest_component(key);
    if (type == nullptr) return {};
    std::string meant = same_name(type->name(), key) ? "" : type->name();
    for (const auto& member : value.as_object()) {
        const std::string field = nearest_field(*type, member.first);
        if (field.empty()) return {};
        if (!same_name(field, member.first)) meant = type->name() + "." + field;
    }
    return {.type = meant.empty() ? type : nullptr, .meant = meant};
}

const ComponentType* ArgumentReads::component_named(std::string_view name) const {
    if (const ComponentType* exact = components_.find(name)) return exact;
    for (const ComponentType* type : components_.all()) {
        if (same_name(type->name(), name)) return type;
    }
    return nullptr;
}

const ComponentType* ArgumentReads::nearest_component(std::string_view name) const {
    if (const ComponentType* type = component_named(name)) return type;
    std::vector<std::string> names;
    for (const ComponentType* type : components_.all()) names.push_back(type->name());
    const std::string* nearest = misspelling_of(name, names);
    return nearest != nullptr ? components_.find(*nearest) : nullptr;
}

bool ArgumentReads::was_asked(std::string_view name) const {
    return std::ranges::any_of(asked_, [&](const std::string& each) { return same_name(each, name); });
}

} // namespace detail
} // namespace septet
