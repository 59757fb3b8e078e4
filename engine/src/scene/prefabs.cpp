#include <septet/engine/saves/persistence.hpp>

#include "scene/prefab_args.hpp"
#include "scene/prefab_table.hpp"
#include "scene/renaming.hpp"
#include "scene/scene_parts.hpp"
#include "scene/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

constexpr int deepest_prefab_nesting = 100;

Value with_defaults(const detail::PrefabTable::Prefab& prefab, Value::Object args) {
    for (const detail::PrefabTable::Prefab* each = &prefab; each != nullptr; each = each->base) {
        const auto nearer = std::ssize(args);
        for (const auto& fallback : each->defaults) {
            const auto overrides = [&](const auto& argument) { return detail::same_argument(argument, fallback); };
            if (std::none_of(args.begin(), args.begin() + nearer, overrides)) args.push_back(fallback);
        }
    }
    return args;
}

std::string prefab_message(std::string_view place, const detail::PrefabTable::Prefab& prefab, std::string_view cause) {
    const std::string name = fmt::format("prefab \"{}\": ", prefab.name);
    const bool named_already = cause.find(name) != std::string_view::npos;
    return fmt::format("{}{}{}{}", place, place.empty() ? "" : ": ", named_already ? "" : name, cause);
}

/// A default is blamed on the prefab that has it, and on that prefab's file.
void warn_of_unused(const detail::PrefabTable::Prefab& prefab, const Entity& entity,
                    std::span<const detail::Argument> given, const detail::ArgumentReads& reads,
                    const ArgumentSource& source) {
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (std::ranges::find(source.automatic, given[i].first) != source.automatic.end()) continue;
        std::string doubt = reads.doubt_about(entity, given[i]);
        if (doubt.empty()) doubt = reads.clash_with(given.first(i), given[i]);
        if (!doubt.empty()) entity.scene().warn_once(prefab_message(source.place, prefab, doubt));
    }
    for (const detail::PrefabTable::Prefab* each = &prefab; each != nullptr; each = each->base) {
        for (const detail::Argument& fallback : each->defaults) {
            const std::string doubt = reads.doubt_about(entity, fallback);
            if (doubt.empty()) continue;
            const std::uint32_t line = fallback.second.line();
            const std::string place = each->file.empty() ? "" : fmt::format("{}:{}", each->file, line);
            entity.scene().warn_once(prefab_message(place, *each, doubt));
        }
    }
}

std::vector<const ComponentType*> absent_components(const Entity& entity) {
    std::vector<const ComponentType*> absent;
    for (const ComponentType* type : entity.scene().components().all()) {
        if (!type->owns(entity)) absent.push_back(type);
    }
    return absent;
}

/// Takes away what a prefab added before it failed.
void unbuild(Entity& entity, std::span<const ComponentType* const> absent) {
    for (const ComponentType* type : absent) type->remove(entity);
    while (Entity* child = entity.first_child()) {
        child->set_parent(nullptr);
        abandon(*child);
    }
}

} // namespace

std::vector<std::string> detail::PrefabTable::names() const {
    std::vector<std::string> all;
    all.reserve(numbers.size());
    for (const auto& entry : numbers) all.push_back(entry.first);
    return all;
}

std::uint32_t detail::PrefabTable::number_of(std::string_view name) const {
    const auto found = numbers.find(name);
    if (found == numbers.end()) throw Error(fmt::format("no prefab \"{}\"{}", name, did_you_mean(name, names())));
    return found->second;
}

bool detail::PrefabTable::is_a(std::string_view variant, std::string_view base) const {
    const auto found = numbers.find(variant);
    const Prefab* each = found == numbers.end() ? nullptr : &by_number[found->second];
    while (each != nullptr && each->name != base && (base.empty() || each->full_name != base)) each = each->base;
    return each != nullptr;
}

void detail::PrefabTable::free_short_name(std::string_view name) {
    const auto found = numbers.find(name);
    if (found == numbers.end()) return;
    Prefab& holder = by_number[found->second];
    if (!holder.is_fallback || name == holder.full_name) return;
    numbers.erase(found);
    holder.name = holder.full_name;
}

detail::PrefabTable::Prefab& detail::PrefabTable::insert(std::string_view name, const Prefab* base,
                                                         PrefabFunction build) {
    if (name.empty()) throw Error("a prefab needs a name");
    free_short_name(name);
    if (!numbers.try_emplace(std::string(name), by_number.size()).second) {
        throw Error(fmt::format("there is already a prefab \"{}\"; extend() or replace() changes it", name));
    }
    return by_number.emplace_back(
        Prefab{std::string(name), base, {std::make_shared<PrefabFunction>(std::move(build))}});
}

/// Each prefab's own field values go on before a variant's function sees the entity.
bool detail::PrefabTable::run(const Prefab& prefab, Entity& entity, const PrefabArgs& args,
                              const ArgumentReads& reads) const {
    if (prefab.base != nullptr && !run(*prefab.base, entity, args, reads)) return false;
    for (std::size_t i = 0; i < prefab.steps.size(); ++i) {
        const std::shared_ptr<const PrefabFunction> step = prefab.steps[i];
        if (!(*step)(entity, args) || entity.terminated()) return false;
        if (i > 0) continue;
        for (const Argument& fallback : prefab.defaults) reads.set_fields(entity, fallback);
    }
    if (tuning.empty()) return true;
    if (const auto tuned = tuning.find(prefab.name); tuned != tuning.end()) apply_tuning(entity, tuned->second);
    const auto tuned = prefab.full_name != prefab.name ? tuning.find(prefab.full_name) : tuning.end();
    if (tuned != tuning.end() && !prefab.full_name.empty()) apply_tuning(entity, tuned->second);
    return true;
}

bool detail::PrefabTable::fill(const Prefab& prefab, Entity& entity, const Value& values, std::size_t given,
                               ArgumentReads& reads) {
    const ScopedValue nested(depth, depth + 1);
    if (depth > deepest_prefab_nesting) throw Error("it spawns itself without end");
    if (!run(prefab, entity, PrefabArgs(values, entity.scene().assets(), &reads), reads)) return false;
    for (const Argument& argument : std::span(values.as_object()).first(given)) {
        reads.latest = &argument.second;
        reads.set_fields(entity, argument);
    }
    return true;
}

Prefabs::Prefabs(detail::Store& store) : store_(store), table_(std::make_unique<detail::PrefabTable>()) {}
Prefabs::~Prefabs() = default;

void Prefabs::add(std::string_view name, PrefabFunction build) {
    add(name, {}, std::move(build));
}

void Prefabs::add(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults) {
    table_->insert(name, base.empty() ? nullptr : &table_->at(base), std::move(build)).defaults = std::move(defaults);
    store_.add_prefab();
}

void Prefabs::add_bundled(std::string_view full_name, PrefabFunction build, std::string_view base,
                          Value::Object defaults) {
    const std::size_t slash = full_name.rfind('/');
    if (slash == std::string_view::npos)
        throw Error(fmt::format(R"(a bundled prefab needs a full name, such as "mine/{}")", full_name));
    const std::string_view short_name = full_name.substr(slash + 1);
    table_->free_short_name(short_name);
    const std::string_view name = contains(short_name) || contains(full_name) ? full_name : short_name;
    add(name, base, std::move(build), std::move(defaults));
    table_->numbers.emplace(full_name, table_->number_of(name));
    table_->at(name).full_name = full_name;
}

void Prefabs::add_fallback(std::string_view full_name, PrefabFunction build) {
    add_bundled(full_name, std::move(build));
    table_->at(full_name).is_fallback = true;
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
    prefab.asked.clear();
}

void Prefabs::redefine(std::string_view name, std::string_view base, PrefabFunction build, Value::Object defaults) {
    detail::PrefabTable::Prefab& prefab = table_->at(name);
    if (table_->is_a(base, prefab.name)) throw Error(fmt::format("the prefab \"{}\" is made from itself", name));
    prefab.base = base.empty() ? nullptr : &table_->at(base);
    prefab.steps.front() = std::make_shared<PrefabFunction>(std::move(build));
    prefab.defaults = std::move(defaults);
}

bool Prefabs::contains(std::string_view name) const {
    return table_->numbers.contains(name);
}

std::string_view Prefabs::usual_name(std::string_view name) const {
    return table_->at(name).name;
}

std::string_view Prefabs::full_name(std::string_view name) const {
    return table_->at(name).full_name;
}

std::vector<std::string> Prefabs::names() const {
    std::vector<std::string> usual = table_->names();
    std::erase_if(usual, [this](const std::string& name) { return usual_name(name) != name; });
    return usual;
}

std::string_view Prefabs::file(std::string_view name) const {
    return table_->at(name).file;
}

std::span<const std::string> Prefabs::arguments(std::string_view name) const {
    return table_->at(name).asked;
}

std::string_view Prefabs::name_of(std::uint32_t number) const {
    return table_->by_number[number].name;
}

Entity& Prefabs::reserve(std::string_view name, glm::vec3 position) {
    return store_.spawn(position, store_.group_of_prefab(table_->number_of(name)));
}

bool Prefabs::build(Entity& reserved, Value::Object args, const ArgumentSource& source) {
    detail::PrefabTable::Prefab& prefab = table_->by_number[store_.prefab_of(reserved.id().slot())];
    const Scene& scene = store_.scene();
    const bool lenient = !source.place.empty() && scene.singleton<LenientLoading>().report;
    const auto absent = lenient ? absent_components(reserved) : std::vector<const ComponentType*>();
    std::erase_if(args, [](const auto& member) { return member.second.is_null(); });
    detail::rename_arguments(scene, args);
    for (;;) {
        const std::size_t count = args.size();
        const Value values = with_defaults(prefab, std::move(args));
        const auto given = std::span(values.as_object()).first(count);
        detail::ArgumentReads reads(reserved.scene(), source, prefab.asked);
        try {
            if (table_->fill(prefab, reserved, values, count, reads)) {
                if (!values.as_object().empty()) warn_of_unused(prefab, reserved, given, reads, source);
                return true;
            }
        } catch (const Error& error) {
            warn_of_unused(prefab, reserved, given, reads, source); // a misspelling may be why one is missing
            const std::string message = prefab_message(source.place, prefab, error.what());
            if (!lenient) {
                abandon(reserved);
                throw Error(message);
            }
            scene.singleton<LenientLoading>().report(message);
            args = {};
            for (const detail::Argument& argument : given) {
                if (&argument.second != reads.latest) args.push_back(argument);
            }
            if (args.size() < count) {
                unbuild(reserved, absent);
                continue;
            }
        } catch (...) {
            abandon(reserved);
            throw;
        }
        abandon(reserved);
        return false;
    }
}

Entity* Scene::spawn_prefab(std::string_view name, glm::vec3 position, Value::Object args) {
    Entity& entity = prefabs_.reserve(name, position);
    return prefabs_.build(entity, std::move(args)) ? &entity : nullptr;
}

} // namespace septet
