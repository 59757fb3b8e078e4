#include "saves/remembered.hpp"

#include "saves/differences.hpp"
#include "scene/module_names.hpp"
#include "scene/prefab_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {
namespace {

/// A bundled prefab names its module's component, also where the game has taken that name.
const ComponentType* type_on(const Entity& entity, const std::string& name) {
    const Components& components = entity.scene().components();
    const ComponentType* type = components.find(name);
    if (type == nullptr || type->owns(entity)) return type;
    const ComponentType* displaced = displaced_component(components, name);
    return displaced != nullptr && displaced->owns(entity) ? displaced : type;
}

const ComponentType& persistent_type(const Entity& entity, const std::string& name) {
    const ComponentType* found = type_on(entity, name);
    const ComponentType& type = found != nullptr ? *found : entity.scene().components().at(name);
    if (type.storage() == Storage::transient) throw Error(name + " is transient, so it cannot be remembered");
    return type;
}

Value written(const ComponentType& type, Entity& entity, const WriteOptions& options) {
    return type.owns(entity) ? type.write(type.get(entity), options) : Value();
}

/// Null if this scene does not know the component, or the object no longer has it.
const ComponentType* type_to_apply(const Entity& entity, const Remembered& remembered, const std::string& name) {
    const ComponentType* type = type_on(entity, name);
    if (type == nullptr || type->owns(entity)) return type;
    const auto* persistent = entity.find<Persistent>();
    // With no `Persistent` yet, the game adds that once the map is loaded.
    const bool wanted = persistent != nullptr ? std::ranges::count(persistent->components, name) > 0
                                              : !remembered.prefab.empty() && remembered.prefab == entity.prefab();
    return wanted ? type : nullptr;
}

} // namespace

void Remembered::visit(IVisitor& v) {
    if (!prefab.empty() || v.reading()) v.field("prefab", prefab);
    if (removed || v.reading()) v.field("removed", removed);
    if (position || v.reading()) v.field("position", position);
    if (!components.empty() || v.reading()) v.field("components", components);
}

Baseline baseline_of(Entity& entity, const WriteOptions& options) {
    Baseline baseline{.position = entity.position};
    for (const std::string& name : entity.get<Persistent>().components)
        baseline.components[name] = written(persistent_type(entity, name), entity, options);
    return baseline;
}

Remembered changes_of(Entity& entity, const Baseline& baseline, const WriteOptions& options) {
    const auto& persistent = entity.get<Persistent>();
    Remembered changes{.prefab = std::string(entity.prefab())};
    if (persistent.position && (persistent.whole || baseline.position != entity.position))
        changes.position = entity.position;
    for (const std::string& name : persistent.components) {
        const ComponentType& type = persistent_type(entity, name);
        Value now = written(type, entity, options);
        if (const auto before = baseline.components.find(name);
            before != baseline.components.end() && !persistent.whole) {
            if (now == before->second) continue;
            if (!now.is_null()) now = differing_fields(type, type.get(entity), std::move(now), before->second);
        }
        changes.components[name] = std::move(now);
    }
    return changes;
}

bool is_same_kind(const Entity& entity, const Remembered& remembered) {
    const Prefabs& prefabs = entity.scene().prefabs();
    const PrefabTable& table = PrefabTable::of(prefabs);
    // A prefab that is not there has been renamed, or belongs to a bundle that this scene lacks.
    return !prefabs.contains(remembered.prefab) || table.is_a(entity.prefab(), remembered.prefab) ||
           table.is_a(remembered.prefab, entity.prefab());
}

void check_remembered(const Entity& entity, const Remembered* remembered, const ReadOptions& options) {
    try {
        if (const auto* persistent = entity.find<Persistent>()) {
            for (const std::string& name : persistent->components) persistent_type(entity, name);
        }
        if (remembered == nullptr) return;
        for (const auto& [name, fields] : remembered->components) {
            const ComponentType* type = type_to_apply(entity, *remembered, name);
            if (type != nullptr && !fields.is_null()) type->check(fields, options);
        }
    } catch (const Error& error) {
        const auto& origin = entity.get<Origin>();
        throw Error(fmt::format("{}: object {}: Persistent: {}", origin.map, origin.object, error.what()));
    }
}

void apply(Entity& entity, const Remembered& remembered, const ReadOptions& options) {
    if (remembered.position && is_same_kind(entity, remembered)) entity.teleport(*remembered.position);
    for (const auto& [name, fields] : remembered.components) {
        if (const ComponentType* type = type_to_apply(entity, remembered, name))
            fields.is_null() ? type->remove(entity) : set_fields(*type, entity, fields, options);
    }
}

void revert(Entity& entity, const Remembered& changes, const Baseline& baseline, const WriteOptions& writing,
            const ReadOptions& reading) {
    if (changes.position && baseline.position) entity.teleport(*baseline.position);
    for (const auto& [name, before] : baseline.components) {
        if (!changes.components.contains(name)) continue;
        const ComponentType& type = persistent_type(entity, name);
        if (before.is_null()) {
            type.remove(entity);
        } else if (type.owns(entity)) {
            type.set(entity, differing_fields(type, type.get(entity), before, written(type, entity, writing)), reading);
        } else {
            type.set(entity, before, reading);
        }
    }
}

} // namespace septet::detail
