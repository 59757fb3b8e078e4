#include <septet/survivors/rules.hpp>

#include "parts.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

constexpr double most_of_an_amount = 1e6;
constexpr FieldOptions amount{.min = 0, .max = most_of_an_amount};
constexpr FieldOptions change{.min = -most_of_an_amount, .max = most_of_an_amount};
constexpr FieldOptions time_of_run{.min = 0, .max = 86400};

template <class Table> std::string no_such(std::string_view what, std::string_view name, const Table& table) {
    std::vector<std::string> known;
    known.reserve(table.size());
    for (const auto& entry : table) known.push_back(entry.first);
    return fmt::format("no {} \"{}\"{}", what, name, did_you_mean(name, known));
}

void check_weapon_names(const Rules& rules, const Value& file, const std::string& path) {
    // `written` is null if the name comes from the built-in rules.
    const auto check = [&](const std::string& name, const std::string& field, const Value* written) {
        if (name.empty() || rules.weapons.contains(name)) return;
        const std::string cause = no_such("weapon", name, rules.weapons);
        if (written != nullptr) throw Error(fmt::format("{}:{}: {}: {}", path, written->line(), field, cause));
        throw Error(fmt::format(R"({}: the built-in {}: {}; a file that has "weapons" needs its own "{}" too)", path,
                                field, cause, field.substr(0, field.find('.'))));
    };
    check(rules.first_weapon, "first_weapon", file.find("first_weapon"));
    const Value* upgrades = file.find("upgrades");
    for (const auto& [name, upgrade] : rules.upgrades) {
        const Value* written = upgrades != nullptr ? upgrades->find(name) : nullptr;
        check(upgrade.grants, fmt::format("upgrades.{}.grants", name), written);
        check(upgrade.weapon, fmt::format("upgrades.{}.weapon", name), written);
    }
}

} // namespace

void EnemyKind::visit(IVisitor& v) {
    v.field("sprite", sprite);
    v.field("health", health, {.min = 0.001, .max = most_of_an_amount});
    v.field("speed", speed, amount);
    v.field("damage", damage, amount);
    v.field("size", size, {.min = 1, .max = 256});
    v.field("knockback", knockback, {.min = 0, .max = 100});
    v.field("experience", experience, amount);
    v.field("food", food, {.min = 0, .max = 1});
    v.field("flies", flies);
    v.field("boss", boss);
}

void Wave::visit(IVisitor& v) {
    v.field("enemy", enemy);
    v.field("from", from, time_of_run);
    v.field("until", until, time_of_run);
    v.field("every", every, time_of_run);
    v.field("count", count, {.min = 0, .max = 10000});
    v.field("health", health, {.min = 0.001, .max = most_of_an_amount});
}

void WeaponStats::visit(IVisitor& v) {
    v.field("damage", damage, change);
    v.field("rate", rate, change);
    v.field("shots", shots, change);
    v.field("speed", speed, change);
    v.field("seconds", seconds, change);
    v.field("range", range, change);
    v.field("size", size, change);
    v.field("knockback", knockback, change);
    v.field("pierce", pierce, change);
    v.field("chain", chain, change);
    v.field("bounce", bounce, change);
    v.field("split", split, change);
}

void Weapon::visit(IVisitor& v) {
    v.field("form", form);
    v.field("sprite", sprite);
    v.field("color", color);
    v.field("spread", spread, {.min = 0, .max = 7});
    v.field("through_walls", through_walls);
    stats.visit(v);
}

void Upgrade::visit(IVisitor& v) {
    v.field("title", title);
    v.field("text", text);
    v.field("sprite", sprite);
    v.field("times", times, amount);
    v.field("weight", weight, amount);
    v.field("grants", grants);
    v.field("weapon", weapon);
    v.field("add", add);
    v.field("percent", percent);
    v.field("speed", speed, change);
    v.field("magnet", magnet, change);
    v.field("recovery", recovery, change);
    v.field("health", health, change);
    v.field("heal", heal, amount);
}

void Rules::visit(IVisitor& v) {
    v.field("seconds", seconds, time_of_run);
    v.field("max_enemies", max_enemies, amount);
    v.field("max_gems", max_gems, {.min = 1, .max = 10000});
    v.field("first_level", first_level, {.min = 1, .max = most_of_an_amount});
    v.field("level_step", level_step, amount);
    v.field("choices", choices, {.min = 1, .max = 4});
    v.field("first_weapon", first_weapon);
    v.field("enemies", enemies);
    v.field("waves", waves);
    v.field("weapons", weapons);
    v.field("upgrades", upgrades);
}

Rules Rules::load(Assets& assets, const std::string& path) {
    const Value file = parse_json(assets.files().read(path), path);
    Rules rules = built_in_rules();
    read_value(file, rules, {.file = path});
    check_weapon_names(rules, file, path);
    return rules;
}

const Weapon& weapon_named(const Scene& scene, std::string_view name) {
    const auto& weapons = scene.singleton<Rules>().weapons;
    const auto found = weapons.find(name);
    if (found == weapons.end()) throw Error(no_such("weapon", name, weapons));
    return found->second;
}

const Upgrade& upgrade_named(const Scene& scene, std::string_view name) {
    const auto& upgrades = scene.singleton<Rules>().upgrades;
    const auto found = upgrades.find(name);
    if (found == upgrades.end()) throw Error(no_such("upgrade", name, upgrades));
    return found->second;
}

} // namespace septet::survivors
