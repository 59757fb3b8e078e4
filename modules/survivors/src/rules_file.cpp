#include "parts.hpp"
#include "pictures.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/survivors/weapons.hpp>

#include <fmt/format.h>

#include <set>

namespace septet::survivors {
namespace {

/// Scene component: the prefabs that stand for enemy kinds, also of rules that have since been replaced.
struct KindPrefabs {
    bool wanted = false; ///< The mechanics alone have none.
    std::set<std::string, std::less<>> names{"enemy"};
};

/// So that a wrong name shows at the start, and not minutes into a run.
template <class Table> void check_pictures(const Scene& scene, std::string_view field, const Table& table) {
    for (const auto& [name, entry] : table) {
        try {
            picture_of(scene, name, entry);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}.{}: {}", rules_file, field, name, error.what()));
        }
    }
}

void check_rules(Scene& scene) {
    const auto& rules = scene.singleton<Rules>();
    check_pictures(scene, "weapons", rules.weapons);
    check_pictures(scene, "upgrades", rules.upgrades);
    if (!scene.singleton<KindPrefabs>().wanted) return;
    check_pictures(scene, "enemies", rules.enemies);
    for (const auto& entry : rules.enemies) {
        const std::string& name = entry.first;
        if (name.empty() || (scene.prefabs().contains(name) && !scene.singleton<KindPrefabs>().names.contains(name))) {
            throw Error(fmt::format("{}: enemies: \"{}\" cannot name an enemy; it is empty or another prefab's name",
                                    rules_file, name));
        }
    }
    if (scene.singleton<Run>().steps > 0) check_waves(scene);
}

void drop_what_is_gone(Scene& scene, const Rules& rules) {
    scene.each<Arsenal>([&](Entity&, Arsenal& arsenal) {
        std::erase_if(arsenal.weapons, [&](const auto& carried) { return !rules.weapons.contains(carried.name); });
        std::erase_if(arsenal.upgrades, [&](const auto& taken) { return !rules.upgrades.contains(taken.name); });
    });
}

} // namespace

void check_waves(const Scene& scene) {
    const auto& rules = scene.singleton<Rules>();
    for (std::size_t i = 0; i < rules.waves.size(); ++i) {
        const std::string& name = rules.waves[i].enemy;
        if (scene.prefabs().contains(name) || rules.enemies.contains(name)) continue;
        throw Error(fmt::format("{}: waves[{}].enemy: no enemy or prefab \"{}\"{}", rules_file, i, name,
                                did_you_mean(name, scene.prefabs().names())));
    }
}

void add_enemy_kinds(Scene& scene) {
    auto& kinds = scene.singleton<KindPrefabs>();
    if (!std::exchange(kinds.wanted, true)) check_rules(scene);
    for (const auto& entry : scene.singleton<Rules>().enemies) {
        if (kinds.names.insert(entry.first).second) scene.prefabs().add(entry.first, "survivors/enemy", [](Entity&) {});
    }
}

void load_rules(Scene& scene) {
    const std::string file(rules_file);
    Rules other = [&] {
        const ReloadOnChange live(scene, file, load_rules);
        return scene.assets().files().exists(file) ? Rules::load(scene.assets(), file) : built_in_rules();
    }();
    auto& rules = scene.singleton<Rules>();
    std::swap(rules, other);
    try {
        check_rules(scene);
    } catch (...) {
        rules = std::move(other);
        throw;
    }
    if (scene.singleton<KindPrefabs>().wanted) add_enemy_kinds(scene);
    drop_what_is_gone(scene, rules);
}

} // namespace septet::survivors
