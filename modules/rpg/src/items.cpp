#include <septet/rpg/equipment.hpp>

#include "lookup.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/rpg/battle.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr std::string_view built_in_name = "built-in rules";

/// Scene component: `Battle::rules`, joined to the game's items. It is a copy, since games may share an asset.
struct SceneRules {
    const props::Items* items = nullptr;
    mutable const Rules* source = nullptr;
    mutable Rules joined{};
};

const StatName* find_stat(std::string_view name) {
    const auto found = std::ranges::find(stat_names, name, &StatName::name);
    return found != stat_names.end() ? &*found : nullptr;
}

void check_item(const Rules& rules, const props::Items& items, std::string_view name) {
    const props::Item& item = items.at(name);
    const auto refuse = [&](std::string_view field, std::string_view what, const std::string& given,
                            const std::vector<std::string>& known) {
        throw Error(
            fmt::format("{}: no {} \"{}\"{}", items.place_of(name, field), what, given, did_you_mean(given, known)));
    };
    for (const auto& stat : item.stats) {
        if (find_stat(stat.first) != nullptr) continue;
        std::vector<std::string> known;
        known.reserve(stat_names.size());
        for (const StatName& each : stat_names) known.emplace_back(each.name);
        refuse("stats", "stat", stat.first, known);
    }
    for (const std::string& skill : item.skills) {
        if (!rules.skills.contains(skill)) refuse("skills", "skill", skill, names_in(rules.skills));
    }
    if (item.slot.empty() && !(item.stats.empty() && item.skills.empty())) {
        throw Error(fmt::format("{}: only what is worn has them; give it a slot, such as \"weapon\"",
                                items.place_of(name, item.stats.empty() ? "skills" : "stats")));
    }
}

void check_items(const Scene& scene, const props::Items& items) {
    for (const std::string& name : items.names()) check_item(rules_of(scene), items, name);
}

void check_loot(const Rules& rules) {
    for (const auto& character : rules.characters) {
        for (const Loot& loot : character.second.loot) {
            if (rules.items->find(loot.item) != nullptr) continue;
            throw Error(fmt::format("{}: no item \"{}\"{}", loot.place, loot.item,
                                    did_you_mean(loot.item, rules.items->names())));
        }
    }
}

void define_items_of_rules(Scene& scene) {
    auto& items = scene.singleton<props::Items>();
    const Rules& rules = rules_of(scene);
    for (const auto& [name, worn] : rules.equipment) items.define(name, {.title = worn.title}, DefinedBy::module);
    for (const auto& [name, skill] : rules.skills) {
        if (skill.item.empty()) continue;
        items.define(skill.item, {.title = name == skill.item ? skill.title : ""}, DefinedBy::module);
    }
}

} // namespace

void use_rules(Scene& scene, const std::string& file) {
    Assets& assets = scene.assets();
    auto& items = scene.singleton<props::Items>();
    scene.singleton<SceneRules>().items = &items;
    if (!file.empty() && file != built_in_name) {
        scene.singleton<Battle>().rules = assets.load<Rules>(file);
        return;
    }
    scene.singleton<Battle>().rules = assets.make<Rules>(built_in_name, [&] { return built_in_rules(assets); });
    items.define("potion", {.title = "Potion", .price = 10}, DefinedBy::module);
    items.define("sword", {.title = "Sword", .price = 30}, DefinedBy::module);
    items.define("mail", {.title = "Mail", .price = 40}, DefinedBy::module);
}

const Rules& rules_of(const Scene& scene) {
    const Asset<Rules>& rules = scene.singleton<Battle>().rules;
    if (!rules) throw Error("the scene has no rpg::Rules; add rpg::RpgBundle first");
    const auto& own = scene.singleton<SceneRules>();
    if (own.items == nullptr) return *rules;
    if (std::exchange(own.source, rules.get()) != rules.get()) {
        own.joined = *rules;
        own.joined.items = own.items;
    }
    return own.joined;
}

std::optional<Worn> find_worn(const Rules& rules, std::string_view name) {
    const props::Item* item = rules.items != nullptr ? rules.items->find(name) : nullptr;
    if (item != nullptr && !item->slot.empty()) {
        Worn worn{item->slot, {}, item->skills};
        for (const auto& [stat_name, amount] : item->stats) {
            if (const StatName* stat = find_stat(stat_name)) worn.stats.*stat->member = amount;
        }
        return worn;
    }
    const Equipment* own = find_entry(rules.equipment, name);
    return own != nullptr ? std::optional(Worn{own->slot, own->stats, own->skills}) : std::nullopt;
}

Worn require_worn(const Rules& rules, std::string_view name) {
    std::vector<std::string> known = names_in(rules.equipment);
    if (rules.items != nullptr) {
        if (rules.items->find(name) != nullptr) check_item(rules, *rules.items, name);
        for (std::string& item : rules.items->names()) {
            if (!rules.items->at(item).slot.empty()) known.push_back(std::move(item));
        }
    }
    if (const std::optional<Worn> worn = find_worn(rules, name)) return *worn;
    const std::string hint = did_you_mean(name, known);
    throw Error(fmt::format("no equipment \"{}\"{}", name, hint.empty() ? "; define an item with a slot" : hint));
}

void RulesSystem::init(Scene& scene) {
    define_items_of_rules(scene);
    check_items(scene, scene.singleton<props::Items>());
    scene.singleton<props::ItemChecks>().all.emplace_back(check_items);
}

void RulesSystem::gather(Scene& scene) {
    const Rules* before = std::exchange(checked_, scene.singleton<Battle>().rules.get());
    if (before == checked_ || checked_ == nullptr) return;
    define_items_of_rules(scene);
    try {
        check_items(scene, scene.singleton<props::Items>());
        check_loot(rules_of(scene));
    } catch (const Error& error) {
        if (before == nullptr) throw;
        scene.warn(error.what()); // a reload does not end the game
    }
}

} // namespace septet::rpg
