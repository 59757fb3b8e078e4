#include "difference.hpp"

#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::detail {
namespace {

std::string shown(const Value* value) {
    if (value == nullptr) return "absent";
    if (value->kind() == Value::Kind::real) return fmt::format("{}", value->as_real()); // JSON has no NaN
    return value->is_list() || value->is_object() ? "there" : to_json(*value, JsonStyle::one_line);
}

bool same_leaf(const Value& a, const Value& b) {
    if (a.kind() != Value::Kind::real || b.kind() != Value::Kind::real) return a == b;
    if (std::isnan(a.as_real()) && std::isnan(b.as_real())) return true;
    return a == b && std::signbit(a.as_real()) == std::signbit(b.as_real());
}

const Value* item_of(const Value& list, std::size_t index) {
    return index < list.as_list().size() ? &list.as_list()[index] : nullptr;
}

std::string field_difference(const Value* a, const Value* b, const std::string& path) {
    const bool both = a != nullptr && b != nullptr;
    std::string found;
    if (both && a->is_object() && b->is_object()) {
        const std::string prefix = path.empty() ? "" : path + ".";
        for (const auto& [name, value] : a->as_object()) {
            if (found.empty()) found = field_difference(&value, b->find(name), prefix + name);
        }
        for (const auto& [name, value] : b->as_object()) {
            if (found.empty() && a->find(name) == nullptr) found = field_difference(nullptr, &value, prefix + name);
        }
    } else if (both && a->is_list() && b->is_list()) {
        const std::size_t size = std::max(a->as_list().size(), b->as_list().size());
        for (std::size_t i = 0; i < size && found.empty(); ++i)
            found = field_difference(item_of(*a, i), item_of(*b, i), fmt::format("{}[{}]", path, i));
    } else if (!both || !same_leaf(*a, *b)) {
        found = fmt::format("field {} is {}, and then {}", path, shown(a), shown(b));
    }
    return found;
}

std::string label_of(const Value& entity) {
    std::string label = "entity " + to_json(entity.at("id"), JsonStyle::one_line);
    if (const Value& name = entity.at("name"); !name.as_string().empty()) label += " " + shown(&name);
    if (const std::string& prefab = entity.at("prefab").as_string(); !prefab.empty()) label += " (" + prefab + ")";
    return label;
}

std::string entity_difference(const Value& first, const Value& second) {
    const std::size_t size = std::max(first.as_list().size(), second.as_list().size());
    for (std::size_t i = 0; i < size; ++i) {
        const Value* a = item_of(first, i);
        const Value* b = item_of(second, i);
        if (a == nullptr || b == nullptr || a->at("id") != b->at("id")) {
            const auto is_a = [&](const Value& other) { return other.at("id") == a->at("id"); };
            const bool lost = b == nullptr || (a != nullptr && std::ranges::none_of(second.as_list(), is_a));
            return lost ? label_of(*a) + " is there, and then absent" : label_of(*b) + " is absent, and then there";
        }
        std::string found = field_difference(a->find("components"), b->find("components"), "");
        if (found.empty()) found = field_difference(a, b, "");
        if (!found.empty()) return label_of(*a) + ", " + found;
    }
    return {};
}

} // namespace

std::string first_difference(const Value& first, const Value& second) {
    if (std::string found = entity_difference(first.at("entities"), second.at("entities")); !found.empty())
        return found;
    for (const auto& [part, label] : {std::pair{"singletons", "the scene"}, std::pair{"session", "the session"}}) {
        const std::string found = field_difference(first.find(part), second.find(part), "");
        if (!found.empty()) return fmt::format("{}, {}", label, found);
    }
    if (first.at("random") != second.at("random")) return "scene.random() was drawn from another number of times";
    return field_difference(&first, &second, "");
}

} // namespace septet::detail
