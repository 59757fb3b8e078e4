#include <septet/engine/scene/renames.hpp>

#include <septet/engine/scene/scene.hpp>

#include "scene/module_names.hpp"
#include "scene/renaming.hpp"
#include "scene/scene_parts.hpp"
#include "scene/tuning.hpp"

#include <algorithm>

namespace septet {
namespace {

std::string_view component_in(std::string_view path) {
    return path.substr(0, path.find('.'));
}

/// Scene component.
struct Renames {
    struct Rename {
        std::string from;
        std::string to;
        bool by_module;
        Value::Object implied{};

        /// False where the game has a component of its own by the old name.
        bool applies(const Scene& scene) const {
            const ComponentType* type = scene.components().find(component_in(from));
            return !by_module || type == nullptr || type->from_module();
        }
        std::string target(const Scene& scene) const {
            const std::string_view name = component_in(to);
            const ComponentType* displaced =
                by_module ? detail::displaced_component(scene.components(), name) : nullptr;
            return displaced != nullptr ? displaced->name() + to.substr(name.size()) : to;
        }
    };

    std::vector<Rename> fields;
    std::vector<Rename> components;
    std::vector<std::pair<int, std::function<void(Value&)>>> upgrades;

    bool empty() const { return fields.empty() && components.empty(); }
    bool touches(std::string_view component) const {
        const auto starts_there = [&](const Rename& each) { return component_in(each.from) == component; };
        return std::ranges::any_of(fields, starts_there) || std::ranges::any_of(components, starts_there);
    }
};

/// Takes out the member at a path with dots.
std::optional<Value> take_member(Value& object, std::string_view path) {
    const std::size_t dot = path.find('.');
    Value* member = object.find(path.substr(0, dot));
    if (member == nullptr) return std::nullopt;
    if (dot != std::string_view::npos) return take_member(*member, path.substr(dot + 1));
    Value taken = std::move(*member);
    object.erase(path);
    return taken;
}

/// Puts a value at a path with dots. What is there already wins, member by member.
void put_member(Value& object, std::string_view path, Value value) {
    const std::size_t dot = path.find('.');
    Value* member = object.find(path.substr(0, dot));
    if (dot != std::string_view::npos) {
        if (member == nullptr) member = &object.set(path.substr(0, dot), Value::Object{});
        member->set_line(std::max(member->line(), value.line()));
        if (member->is_object()) put_member(*member, path.substr(dot + 1), std::move(value));
    } else if (member == nullptr) {
        object.set(path, std::move(value));
    } else if (member->is_object() && value.is_object()) {
        for (auto& [name, inner] : value.as_object()) put_member(*member, name, std::move(inner));
    }
}

void rename_persistent_parts(const Scene& scene, Value& components) {
    Value* persistent = components.find("Persistent");
    Value* names = persistent != nullptr ? persistent->find("components") : nullptr;
    if (names == nullptr || !names->is_list()) return;
    for (Value& name : names->as_list()) {
        if (name.is_string()) name = detail::renamed_component(scene, name.as_string());
    }
    std::erase(names->as_list(), Value(""));
}

} // namespace

void rename_component(Scene& scene, std::string_view from, std::string_view to, const Value::Object& fields) {
    scene.singleton<Renames>().components.push_back(
        {std::string(from), std::string(to), detail::SceneParts::of(scene).in_module_bundle, fields});
    detail::rename_in_tuning(scene);
}

void rename_field(Scene& scene, std::string_view from, std::string_view to) {
    scene.singleton<Renames>().fields.push_back(
        {std::string(from), std::string(to), detail::SceneParts::of(scene).in_module_bundle});
    detail::rename_in_tuning(scene);
}

void upgrade_scene_files(Scene& scene, int format, std::function<void(Value& components)> upgrade) {
    scene.singleton<Renames>().upgrades.emplace_back(format, std::move(upgrade));
}

namespace detail {

void apply_renames(const Scene& scene, Value& components) {
    const auto& renames = scene.singleton<Renames>();
    if (renames.empty()) return;
    for (const Renames::Rename& rename : renames.fields) {
        std::optional<Value> field = rename.applies(scene) ? take_member(components, rename.from) : std::nullopt;
        if (field && !rename.to.empty()) put_member(components, rename.target(scene), std::move(*field));
    }
    for (const Renames::Rename& rename : renames.components) {
        std::optional<Value> fields = rename.applies(scene) ? take_member(components, rename.from) : std::nullopt;
        if (!fields || rename.to.empty()) continue;
        put_member(components, rename.target(scene), std::move(*fields));
        put_member(components, rename.target(scene), rename.implied);
    }
    rename_persistent_parts(scene, components);
}

void apply_renames(const Scene& scene, ComponentValues& components) {
    if (components.empty() || scene.singleton<Renames>().empty()) return;
    Value object = Value::Object(components.begin(), components.end());
    apply_renames(scene, object);
    components = {object.as_object().begin(), object.as_object().end()};
}

std::string renamed_component(const Scene& scene, const std::string& name) {
    std::string now = name;
    for (const Renames::Rename& rename : scene.singleton<Renames>().components) {
        if (rename.from == now && rename.applies(scene)) now = rename.target(scene);
    }
    return now;
}

void rename_arguments(const Scene& scene, Value::Object& arguments) {
    const auto& renames = scene.singleton<Renames>();
    if (renames.empty()) return;
    Value renamed = Value::Object{};
    std::erase_if(arguments, [&](const auto& argument) {
        std::string path = argument.first;
        const std::size_t cut = path.find_first_of("._");
        if (!renames.touches(path.substr(0, cut))) return false;
        if (cut == std::string::npos && !argument.second.is_object()) return false;
        if (cut != std::string::npos) path[cut] = '.';
        Value before = Value::Object{};
        put_member(before, path, argument.second);
        Value after = before;
        apply_renames(scene, after);
        if (after == before) return false;
        put_member(renamed, path, argument.second);
        return true;
    });
    if (renamed.as_object().empty()) return;
    apply_renames(scene, renamed);
    Value all = std::move(arguments);
    for (auto& [name, fields] : renamed.as_object()) put_member(all, name, std::move(fields));
    arguments = std::move(all.as_object());
}

void upgrade_components(const Scene& scene, Value& components, std::int64_t format) {
    if (!components.is_object()) return;
    for (const auto& [last_format, upgrade] : scene.singleton<Renames>().upgrades) {
        if (format <= last_format) upgrade(components);
    }
    apply_renames(scene, components);
}

} // namespace detail
} // namespace septet
