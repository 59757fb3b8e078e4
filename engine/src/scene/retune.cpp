#include "scene/retune.hpp"

#include "scene/entity_walk.hpp"

#include <algorithm>

namespace septet::detail {
namespace {

/// Whether reading `written` could have given `current`: files may leave parts out, and spell things in several ways.
bool stands_for(const Value& written, const Value& current) {
    if (written.is_number() && current.is_number()) {
        return static_cast<float>(written.as_real()) == static_cast<float>(current.as_real());
    }
    if (written.kind() != current.kind()) return written.is_object() && current.is_list();
    if (written.is_list()) {
        const std::span<const Value> items = current.as_list();
        const std::size_t count = std::min(items.size(), written.as_list().size());
        return std::ranges::equal(written.as_list(), items.first(count), stands_for);
    }
    if (written.is_object()) {
        return std::ranges::all_of(written.as_object(), [&](const auto& member) {
            const Value* own = current.find(member.first);
            return own == nullptr || stands_for(member.second, *own);
        });
    }
    if (written.is_string() && written.as_string().starts_with('#') && current.as_string().starts_with('#')) {
        try {
            return from_value<Color>(written) == from_value<Color>(current);
        } catch (const Error&) {
            return written == current;
        }
    }
    return written == current;
}

} // namespace

Value changed_fields(const Value* before, const Value& after, const Value& current) {
    if (!after.is_object()) return before == nullptr || stands_for(*before, current) ? after : current;
    Value fields = after;
    for (auto& [name, value] : fields.as_object()) {
        const Value* old = before == nullptr ? nullptr : before->find(name);
        const Value* own = current.find(name);
        if (old != nullptr && own != nullptr && !name.starts_with('$') && !stands_for(*old, *own)) value = *own;
    }
    return fields;
}

void retune(Scene& scene, std::string_view prefab, const ComponentValues& before, const ComponentValues& after) {
    const PrefabTable& table = PrefabTable::of(scene.prefabs());
    for (const auto& change : after) {
        const auto found = before.find(change.first);
        const Value* old = found == before.end() ? nullptr : &found->second;
        const Value& fields = change.second;
        const ComponentType* type = scene.components().find(change.first);
        if (type == nullptr || (old != nullptr && *old == fields)) continue;
        each_living(scene, [&](Entity& entity) {
            if (!table.is_a(entity.prefab(), prefab)) return;
            if (fields.is_null()) {
                type->remove(entity);
            } else if (type->owns(entity)) {
                type->set(entity, changed_fields(old, fields, type->write(type->get(entity))));
            } else if (old == nullptr || old->is_null()) {
                type->set(entity, fields);
            }
        });
    }
}

} // namespace septet::detail
