#include "scene/tuning.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/prefab_file.hpp>
#include <septet/engine/scene/scene.hpp>

#include "data/file_error.hpp"
#include "scene/renaming.hpp"
#include "scene/retune.hpp"

namespace septet::detail {
namespace {

constexpr int tuning_format_version = 1;

struct TunedPrefab {
    ComponentValues components;

    void visit(IVisitor& v) { v.field("components", components); }
};

struct Tuning {
    int version = tuning_format_version;
    ComponentValues singletons;
    std::map<std::string, TunedPrefab> prefabs;

    void visit(IVisitor& v) {
        v.field("version", version);
        v.field("singletons", singletons);
        v.field("prefabs", prefabs);
    }
};

/// Scene component.
struct TuningState {
    Tuning as_written;       ///< As it was last read.
    Tuning file;             ///< That, by the names that components have now.
    ComponentValues applied; ///< Those of its scene components that the scene has had so far.
    bool read = false;
    bool checked = false;
    bool overlay = false;
};

void reload_tuning(Scene& scene);

Tuning read_tuning(Scene& scene) {
    const ReloadOnChange live(scene, tuning_file, reload_tuning);
    if (!scene.assets().files().exists(tuning_file)) return {};
    const Value root = parse_json(scene.assets().files().read(tuning_file), tuning_file);
    check_format_version(tuning_file, root, "version", tuning_format_version, false);
    return from_value<Tuning>(root, {.file = tuning_file});
}

Tuning renamed(const Scene& scene, Tuning tuning) {
    apply_renames(scene, tuning.singletons);
    for (auto& prefab : tuning.prefabs) apply_renames(scene, prefab.second.components);
    return tuning;
}

/// One file serves all scenes, so a name that this one lacks is no error. One that is close to a known name is doubted.
void check_tuning(const Scene& scene, const Tuning& tuning, bool doubts) {
    const auto doubt = [&](std::string_view what, const std::string& name, const std::vector<std::string>& known) {
        const std::string hint = doubts ? did_you_mean(name, known) : "";
        if (!hint.empty()) scene.warn(fmt::format("{}: this scene has no {} \"{}\"{}", tuning_file, what, name, hint));
    };
    std::vector<std::string> components;
    for (const ComponentType* type : scene.components().all()) components.push_back(type->name());
    const auto check = [&](const ComponentValues& values) {
        for (const auto& [name, fields] : values) {
            const ComponentType* type = scene.components().find(name);
            if (type == nullptr) doubt("component", name, components);
            if (type != nullptr && !fields.is_null()) type->check(fields, {.file = tuning_file});
        }
    };
    check(tuning.singletons);
    for (const auto& [name, prefab] : tuning.prefabs) {
        scene.prefabs().contains(name) ? check(prefab.components) : doubt("prefab", name, scene.prefabs().names());
    }
}

void tune_prefabs(Scene& scene, const Tuning& tuning) {
    auto& table = PrefabTable::of(scene.prefabs()).tuning;
    table.clear();
    for (const auto& [name, prefab] : tuning.prefabs) table[name] = prefab.components;
}

void tune_singletons(Scene& scene, const ComponentValues& before, const ComponentValues& after) {
    for (const auto& [name, fields] : after) {
        const ComponentType* type = scene.components().find(name);
        if (type == nullptr || fields.is_null()) continue;
        void* value = blaming(tuning_file, fields, [&] { return type->get_in(scene.singletons()); });
        const auto old = before.find(name);
        type->read(changed_fields(old == before.end() ? nullptr : &old->second, fields, type->write(value)), value);
    }
}

void keep_see_through(Tuning& tuning) {
    const auto screen = tuning.singletons.find("Screen");
    if (screen != tuning.singletons.end() && screen->second.is_object()) screen->second.erase("background");
}

void reload_tuning(Scene& scene) {
    auto& state = scene.singleton<TuningState>();
    Tuning as_written = read_tuning(scene);
    if (state.overlay) keep_see_through(as_written);
    Tuning fresh = renamed(scene, as_written);
    check_tuning(scene, fresh, !state.overlay);
    tune_singletons(scene, state.applied, fresh.singletons);
    tune_prefabs(scene, fresh);
    for (const auto& [name, prefab] : fresh.prefabs) {
        retune(scene, name, state.file.prefabs[name].components, prefab.components);
    }
    state.applied = fresh.singletons;
    std::erase_if(state.applied, [&](const auto& each) { return scene.components().find(each.first) == nullptr; });
    state.file = std::move(fresh);
    state.as_written = std::move(as_written);
    state.read = state.checked = true;
}

} // namespace

void start_tuning(Scene& scene) {
    auto& state = scene.singleton<TuningState>();
    state.as_written = read_tuning(scene);
    state.read = true;
    rename_in_tuning(scene);
}

void rename_in_tuning(Scene& scene) {
    auto& state = scene.singleton<TuningState>();
    state.file = renamed(scene, state.as_written);
    tune_prefabs(scene, state.file);
}

void tune_scene(Scene& scene) {
    auto& state = scene.singleton<TuningState>();
    if (!state.read) return reload_tuning(scene);
    if (!state.checked) check_tuning(scene, state.file, !state.overlay);
    state.checked = true;
    for (const auto& [name, fields] : state.file.singletons) {
        const ComponentType* type = scene.components().find(name);
        if (type == nullptr || state.applied.contains(name)) continue;
        if (!fields.is_null()) type->check(fields, {.file = tuning_file});
        tune_singletons(scene, {}, {{name, fields}});
        state.applied.emplace(name, fields);
    }
}

void tune_before_step(Scene& scene) {
    if (!scene.singleton<TuningState>().overlay) tune_scene(scene);
}

void tune_as_overlay(Scene& scene) {
    auto& state = scene.singleton<TuningState>();
    state.overlay = true;
    keep_see_through(state.as_written);
    keep_see_through(state.file);
}

void apply_tuning(Entity& entity, const ComponentValues& values) {
    for (const auto& [name, fields] : values) {
        const ComponentType* type = entity.scene().components().find(name);
        if (type == nullptr) continue;
        fields.is_null() ? type->remove(entity) : type->set(entity, fields, {.file = tuning_file});
    }
}

} // namespace septet::detail
