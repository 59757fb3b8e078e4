#include <septet/engine/saves/persistence.hpp>

#include "scene/prefab_table.hpp"
#include "scene/scene_parts.hpp"
#include "scene/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

constexpr int deepest_prefab_nesting = 100;

/// Applies an argument such as `Health.max` or `Health`, and ignores one that names no component.
void set_component_fields(Entity& entity, std::string_view key, const Value& value) {
    const Components& components = entity.scene().components();
    const std::size_t dot = key.find('.');
    const ComponentType* type = components.find(key.substr(0, dot));
    if (value.is_null() || (dot == std::string_view::npos && (type == nullptr || !value.is_object()))) return;
    if (type == nullptr) {
        // Other tools put dots in their properties too, but only a component's name starts with a capital.
        if (key.front() < 'A' || key.front() > 'Z') return;
        type = &components.at(key.substr(0, dot));
    }
    if (std::count(key.begin(), key.end(), '.') > deepest_prefab_nesting)
        throw Error("an argument's name has too many dots");

    Value fields;
    Value* innermost = &fields;
    for (std::size_t at = dot; at != std::string_view::npos;) {
        const std::size_t next = key.find('.', at + 1);
        innermost = &innermost->set(key.substr(at + 1, next == std::string_view::npos ? next : next - at - 1), {});
        at = next;
    }
    *innermost = value;
    type->set(entity, fields);
}

} // namespace

std::vector<std::string> detail::PrefabTable::names() const {
    std::vector<std::string> all;
    all.reserve(groups.size());
    for (const auto& entry : groups) all.push_back(entry.first);
    return all;
}

std::uint32_t detail::PrefabTable::group_of(std::string_view name) const {
    const auto found = groups.find(name);
    if (found == groups.end()) throw Error(fmt::format("no prefab \"{}\"{}", name, did_you_mean(name, names())));
    return found->second;
}

bool detail::PrefabTable::is_a(std::string_view variant, std::string_view base) const {
    const auto found = groups.find(variant);
    const Prefab* each = found == groups.end() ? nullptr : &by_group[found->second];
    while (each != nullptr && each->name != base) each = each->base;
    return each != nullptr;
}

detail::PrefabTable::Prefab& detail::PrefabTable::insert(std::string_view name, const Prefab* base,
                                                         PrefabFunction build) {
    if (name.empty()) throw Error("a prefab needs a name");
    if (!groups.try_emplace(std::string(name), by_group.size()).second) {
        throw Error(fmt::format("there is already a prefab \"{}\"; extend() or replace() changes it", name));
    }
    return by_group.emplace_back(Prefab{std::string(name), base, {std::make_shared<PrefabFunction>(std::move(build))}});
}

/// Each prefab's own field values go on before a variant's function sees the entity.
bool detail::PrefabTable::run(const Prefab& prefab, Entity& entity, const PrefabArgs& args) const {
    if (prefab.base != nullptr && !run(*prefab.base, entity, args)) return false;
    for (std::size_t i = 0; i < prefab.steps.size(); ++i) {
        const std::shared_ptr<const PrefabFunction> step = prefab.steps[i];
        if (!(*step)(entity, args) || entity.terminated()) return false;
        if (i > 0) continue;
        for (const auto& [key, value] : prefab.defaults) set_component_fields(entity, key, value);
    }
    if (const auto tuned = tuning.find(prefab.name); tuned != tuning.end()) apply_tuning(entity, tuned->second);
    return true;
}

Prefabs::Prefabs(detail::Store& store) : store_(store), table_(std::make_unique<detail::PrefabTable>()) {}
Prefabs::~Prefabs() = default;

void Prefabs::add(std::string_view name, PrefabFunction build) {
    add(name, {}, std::move(build));
}

void Prefabs::add(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults) {
    table_->insert(name, base.empty() ? nullptr : &table_->at(base), std::move(build)).defaults = std::move(defaults);
    store_.add_group();
}

void Prefabs::extend(std::string_view name, PrefabFunction more) {
    table_->at(name).steps.push_back(std::make_shared<PrefabFunction>(std::move(more)));
}

void Prefabs::replace(std::string_view name, PrefabFunction build) {
    detail::PrefabTable::Prefab& prefab = table_->at(name);
    prefab.base = nullptr;
    prefab.steps = {std::make_shared<PrefabFunction>(std::move(build))};
    prefab.defaults.clear();
    prefab.file.clear();
}

bool Prefabs::contains(std::string_view name) const {
    return table_->groups.contains(name);
}

std::vector<std::string> Prefabs::names() const {
    return table_->names();
}

std::string_view Prefabs::file(std::string_view name) const {
    return table_->at(name).file;
}

std::string_view Prefabs::name_of_group(std::uint32_t group) const {
    return table_->by_group[group].name;
}

Entity& Prefabs::reserve(std::string_view name, glm::vec3 position) {
    return store_.spawn(position, table_->group_of(name));
}

bool Prefabs::build(Entity& reserved, Value::Object args) {
    const detail::PrefabTable::Prefab& prefab = table_->by_group[store_.group_of(reserved.id().slot())];
    std::erase_if(args, [](const auto& member) { return member.second.is_null(); });
    const std::size_t given = args.size();
    Value values = std::move(args);
    for (const detail::PrefabTable::Prefab* each = &prefab; each != nullptr; each = each->base) {
        for (const auto& [key, value] : each->defaults) {
            if (values.find(key) == nullptr) values.set(key, value);
        }
    }

    const detail::ScopedValue depth(table_->depth, table_->depth + 1);
    try {
        if (table_->depth > deepest_prefab_nesting) throw Error("it spawns itself without end");
        if (!table_->run(prefab, reserved, PrefabArgs(values, store_.scene().assets()))) {
            abandon(reserved);
            return false;
        }
        for (const auto& [key, value] : std::span(values.as_object()).first(given))
            set_component_fields(reserved, key, value);
        return true;
    } catch (const Error& error) {
        abandon(reserved);
        const std::string place = fmt::format("prefab \"{}\": ", prefab.name);
        const bool named_already = std::string_view(error.what()).find(place) != std::string_view::npos;
        throw Error((named_already ? "" : place) + error.what());
    } catch (...) {
        abandon(reserved);
        throw;
    }
}

Entity* Scene::spawn_prefab(std::string_view name, glm::vec3 position, Value::Object args) {
    Entity& entity = prefabs_.reserve(name, position);
    return prefabs_.build(entity, std::move(args)) ? &entity : nullptr;
}

bool PrefabArgs::has(std::string_view name) const {
    const Value* value = values_.find(name);
    return value != nullptr && !value->is_null();
}

const Value& PrefabArgs::required(std::string_view name) const {
    if (has(name)) return values_.at(name);
    throw Error(fmt::format("it needs the argument \"{}\"", name));
}

} // namespace septet
