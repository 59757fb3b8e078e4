// Adding, arranging and removing a scene's systems and bundles.

#include <septet/engine/scene/profiler.hpp>
#include <septet/engine/scripting/commands.hpp>

#include "scene/module_names.hpp"
#include "scene/scene_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

/// Only ever called for its one pass.
class LambdaSystem final : public ISystem {
public:
    LambdaSystem(std::function<void(Scene&)> step, std::function<void(const Scene&, RenderContext&)> draw)
        : step_(std::move(step)), draw_(std::move(draw)) {}

    void gather(Scene& scene) override { step_(scene); }
    void controller(Scene& scene) override { step_(scene); }
    void physics(Scene& scene) override { step_(scene); }
    void interact(Scene& scene) override { step_(scene); }
    void lifespan(Scene& scene) override { step_(scene); }
    void animate(Scene& scene) override { step_(scene); }
    void render(const Scene& scene, RenderContext& context) override { draw_(scene, context); }

private:
    std::function<void(Scene&)> step_;
    std::function<void(const Scene&, RenderContext&)> draw_;
};

/// For a system of the game's own. A module's then goes by its name in C++.
void free_system_name(const detail::SystemList& systems, std::string_view name) {
    detail::SystemEntry* holder = systems.find(name);
    if (holder != nullptr && holder->type != nullptr && detail::is_of_module(holder->type->name()))
        holder->name = holder->type->name();
}

/// Lists the system and runs its `init`. If that throws, the system is not added.
detail::SystemEntry& admit_system(Scene& scene, detail::SystemEntry made) {
    detail::SceneParts& parts = detail::SceneParts::of(scene);
    const Services& services = scene.services();
    if (parts.systems.find(made.name) != nullptr)
        throw Error(fmt::format("the scene already has a system {}", made.name));
    for (std::size_t pass = 0; pass < pass_count; ++pass) {
        made.profile[pass] = services.profiler->entry(made.name, static_cast<Pass>(pass));
    }
    made.enabled = std::find(services.without.begin(), services.without.end(), made.name) == services.without.end();
    detail::SystemEntry& entry = parts.systems.append(std::move(made));

    const detail::ScopedValue setting_up(parts.setting_up, parts.setting_up + 1);
    const detail::ScopedValue owner(parts.events->initializing, &entry);
    try {
        entry.system->init(scene);
    } catch (...) {
        parts.events->cancel_all_of(entry);
        parts.systems.retire(entry);
        throw;
    }
    return entry;
}

} // namespace

ISystem& Scene::insert_system(std::unique_ptr<ISystem> system, const detail::TypeInfo& type, PassSet passes,
                              bool draws_debug, const detail::TypeInfo* replaced) {
    detail::SystemList& systems = parts_->systems;
    const detail::SystemEntry* old = replaced == nullptr ? nullptr : &systems.at(*replaced);
    if (replaced != &type && systems.find(type) != nullptr) {
        throw Error(fmt::format("the scene already has a system {}", type.name()));
    }
    const detail::ScopedValue setting_up(parts_->setting_up, parts_->setting_up + 1); // keeps `old` alive
    const detail::SystemEntry* follower = nullptr;
    if (old != nullptr) {
        const auto all = systems.all();
        const auto place =
            std::find_if(all.begin(), all.end(), [old](const auto& entry) { return entry.get() == old; });
        if (place + 1 != all.end()) follower = place[1].get();
        remove_system(old->name);
    }

    if (!detail::is_of_module(type.name())) free_system_name(systems, type.short_name());
    const bool short_name_is_free = systems.find(type.short_name()) == nullptr;
    detail::SystemEntry& entry =
        admit_system(*this, {.system = std::move(system),
                             .type = &type,
                             .name = std::string(short_name_is_free ? type.short_name() : type.name()),
                             .passes = passes,
                             .draws_debug = draws_debug,
                             .group = old == nullptr ? "" : old->group,
                             .interval = old == nullptr ? 1 : old->interval,
                             .unscaled = old != nullptr && old->unscaled});
    if (follower != nullptr && systems.find(follower->name) == follower) systems.move_beside(entry, *follower, false);
    return *entry.system;
}

Schedule Scene::insert_lambda(std::string_view name, Pass pass, std::function<void(Scene&)> step,
                              std::function<void(const Scene&, RenderContext&)> draw) {
    if (name.empty()) throw Error("a system needs a name");
    if ((pass == Pass::render) != static_cast<bool>(draw)) {
        throw Error(fmt::format(
            "system {}: a Render system takes (const Scene&, RenderContext&), and any other (Scene&)", name));
    }
    free_system_name(parts_->systems, name);
    PassSet passes{};
    passes.at(static_cast<std::size_t>(pass)) = true;
    admit_system(*this, {.system = std::make_unique<LambdaSystem>(std::move(step), std::move(draw)),
                         .name = std::string(name),
                         .passes = passes});
    return schedule(name);
}

void Scene::remove_system(std::string_view name) {
    detail::SystemEntry& entry = parts_->systems.at(name);
    parts_->systems.retire(entry);
    parts_->events->cancel_all_of(entry);
    {
        const detail::ScopedValue setting_up(parts_->setting_up, parts_->setting_up + 1);
        entry.system->shutdown(*this);
    }
    if (parts_->busy()) return;
    parts_->events->collect();
    parts_->systems.refresh();
}

void Scene::enable_system(std::string_view name, bool on) {
    parts_->systems.at(name).enabled = on;
}

Schedule Scene::schedule(std::string_view name) {
    return {*this, parts_->systems.at(name).name};
}

std::string Scene::system_name(const detail::TypeInfo& type) const {
    return parts_->systems.at(type).name;
}

ISystem* Scene::find_system(const detail::TypeInfo& type) {
    const detail::SystemEntry* entry = parts_->systems.find(type);
    return entry == nullptr ? nullptr : entry->system.get();
}

std::vector<SystemInfo> Scene::systems() const {
    std::vector<SystemInfo> infos;
    for (const auto& entry : parts_->systems.all()) {
        infos.push_back({entry->name, entry->passes, entry->enabled, entry->group,
                         entry->type != nullptr && detail::is_of_module(entry->type->name())});
    }
    return infos;
}

void Scene::pause(std::string_view group, bool on) {
    if (group.empty()) throw Error("Scene::pause needs the name of a group");
    if (paused(group) != on) parts_->routines.note_pause(group);
    std::erase(parts_->paused_groups, group);
    if (on) parts_->paused_groups.emplace_back(group);
}

bool Scene::paused(std::string_view group) const {
    const auto& groups = parts_->paused_groups;
    return !group.empty() && std::find(groups.begin(), groups.end(), group) != groups.end();
}

bool Scene::has_bundle(const detail::TypeInfo& type, bool with_arguments) const {
    const auto& bundles = parts_->bundles;
    const bool has =
        std::any_of(bundles.begin(), bundles.end(), [&](const auto& bundle) { return bundle.first == &type; });
    if (has && with_arguments) {
        throw Error(fmt::format(
            "the scene already has the bundle {}; add it with its arguments before any bundle that needs it",
            type.name()));
    }
    return has;
}

void Scene::insert_bundle(const detail::TypeInfo& type, std::unique_ptr<SystemBundle> bundle) {
    if (!bundle) throw Error(fmt::format("the bundle {} needs arguments when it is first added", type.name()));
    // Listed first, so that bundles may require each other; and kept, since its prefabs may refer to it.
    SystemBundle& added = *parts_->bundles.emplace_back(&type, std::move(bundle)).second;
    const detail::ScopedValue owner(parts_->events->initializing, nullptr);
    const detail::ScopedValue of_module(parts_->in_module_bundle, detail::is_of_module(type.name()));
    const detail::ScopedValue yielding(singleton<Commands>().for_module_, parts_->in_module_bundle);
    added.register_components(*this);
    added.add_systems(*this);
    added.add_prefabs(*this);
}

Schedule& Schedule::place(const detail::TypeInfo* type, std::string_view name, bool after) {
    detail::SystemList& systems = detail::SceneParts::of(*scene_).systems;
    systems.move_beside(systems.at(name_), type == nullptr ? systems.at(name) : systems.at(*type), after);
    return *this;
}

Schedule& Schedule::every(float seconds) {
    if (!(seconds >= 0)) throw Error(fmt::format("system {}: its interval cannot be {} seconds", name_, seconds));
    detail::SceneParts::of(*scene_).systems.at(name_).interval = std::max<std::uint64_t>(scene_->frames_in(seconds), 1);
    return *this;
}

Schedule& Schedule::unscaled() {
    detail::SceneParts::of(*scene_).systems.at(name_).unscaled = true;
    return *this;
}

Schedule& Schedule::group(std::string_view name) {
    detail::SceneParts::of(*scene_).systems.at(name_).group = name;
    return *this;
}

} // namespace septet
