#include "lookup.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/convert.hpp>
#include <septet/engine/data/json.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr std::string_view built_in_text = R"({
  "party": ["knight", "mage"],
  "elements": ["fire"],
  "skills": {
    "attack": {"title": "Attack"},
    "guard": {"title": "Guard", "description": "Take less harm for a turn.",
              "kind": "support", "target": "self", "status": "guarding"},
    "fire": {"title": "Fire", "description": "Burns several foes.",
             "kind": "magical", "element": "fire", "cost": 4, "range": 3, "area": 1},
    "heal": {"title": "Heal", "description": "Mends an ally.",
             "kind": "healing", "target": "ally", "power": 180, "cost": 3, "range": 3, "cures": ["poison"]},
    "spit": {"title": "Spit", "power": 70, "range": 2, "status": "poison", "status_chance": 50},
    "potion": {"title": "Potion", "description": "Restores 30 health.",
               "kind": "healing", "target": "ally", "power": 0, "flat": 30, "item": "potion"}
  },
  "statuses": {
    "guarding": {"title": "Guard", "color": "#9fd0ff", "turns": 1, "stats": {"defense": 8}},
    "poison": {"title": "Poison", "color": "#b6e04a", "health": -8}
  },
  "equipment": {
    "sword": {"title": "Sword", "stats": {"attack": 3}},
    "mail": {"title": "Mail", "slot": "body", "stats": {"defense": 4, "speed": -1}}
  },
  "characters": {
    "knight": {"title": "Knight", "color": "#8fb4e8", "skills": ["attack", "guard"],
               "stats": {"health": 48, "attack": 12, "defense": 4, "critical": 10},
               "growth": {"health": 6, "attack": 2, "defense": 1}},
    "mage": {"title": "Mage", "color": "#b58cf0", "skills": ["attack", "fire", "heal"],
             "stats": {"health": 30, "mana": 16, "magic": 10, "resistance": 4, "speed": 11},
             "growth": {"health": 3, "mana": 3, "magic": 2}},
    "slime": {"title": "Slime", "color": "#7ccf6a", "skills": ["attack", "spit"], "experience": 20,
              "stats": {"health": 22, "attack": 7, "speed": 7, "move": 2}, "affinities": {"fire": 150},
              "immune": ["poison"], "growth": {"health": 5, "attack": 1}, "loot": [{"item": "coin", "count": 4}]},
    "goblin": {"title": "Goblin", "color": "#d9944a", "skills": ["attack"], "experience": 35,
               "stats": {"health": 30, "attack": 9, "defense": 2, "move": 4, "evasion": 10},
               "growth": {"health": 5, "attack": 2}, "loot": [{"item": "coin", "count": 9}]}
  }
})";

/// Checks what one entry of the file says about the others.
class EntryCheck {
public:
    EntryCheck(std::string_view path, const Value& file, std::string_view table, std::string_view name)
        : path_(path), source_(file.at(table).at(name)), place_(fmt::format("{}.{}", table, name)) {}

    [[noreturn]] void refuse(std::string_view field, const Value* at, std::string_view cause) const {
        const Value& value = at != nullptr ? *at : source_;
        throw Error(fmt::format("{}:{}: {}.{}: {}", path_, value.line(), place_, field, cause));
    }
    void require(bool right, std::string_view field, std::string_view cause) const {
        if (!right) refuse(field, source_.find(field), cause);
    }

    /// The field is a name, a list of names, or an object with names for keys.
    void names(std::string_view field, const std::vector<std::string>& known, std::string_view what) const {
        const auto check = [&](const std::string& name, const Value& at) {
            if (std::ranges::find(known, name) != known.end()) return;
            refuse(field, &at, fmt::format("no {} \"{}\"{}", what, name, did_you_mean(name, known)));
        };
        const Value* value = source_.find(field);
        if (value == nullptr) return;
        if (value->is_list()) {
            for (const Value& name : value->as_list()) check(name.as_string(), name);
        } else if (value->is_object()) {
            for (const auto& member : value->as_object()) check(member.first, member.second);
        } else if (!value->as_string().empty()) {
            check(value->as_string(), *value);
        }
    }

private:
    std::string_view path_;
    const Value& source_;
    std::string place_;
};

template <class T> void fill_titles(Table<T>& table) {
    for (auto& each : table) {
        if (each.second.title.empty()) each.second.title = each.first;
    }
}

Rules read_rules(Assets& assets, std::string_view text, std::string_view path) {
    const Value file = parse_json(text, path);
    auto rules = from_value<Rules>(file, {.file = path, .assets = &assets});
    const std::vector<std::string> skills = names_in(rules.skills);
    const std::vector<std::string> statuses = names_in(rules.statuses);

    for (const auto& [name, skill] : rules.skills) {
        const EntryCheck check(path, file, "skills", name);
        check.names("element", rules.elements, "element");
        check.names("status", statuses, "status");
        check.names("cures", statuses, "status");
        check.require(skill.min_range <= skill.range, "min_range", "it is above the range");
        check.require(skill.target != Target::fallen || skill.kind == SkillKind::healing, "target",
                      "only a skill of the kind \"healing\" works on the fallen");
    }
    for (const auto& each : rules.equipment) {
        EntryCheck(path, file, "equipment", each.first).names("skills", skills, "skill");
    }
    for (auto& [name, character] : rules.characters) {
        const EntryCheck check(path, file, "characters", name);
        check.names("skills", skills, "skill");
        check.names("learns", skills, "skill");
        check.names("affinities", rules.elements, "element");
        check.names("immune", statuses, "status");
        check.require(character.stats.health > 0, "stats", "health must be at least 1");
        for (std::size_t i = 0; i < character.loot.size(); ++i) {
            const Value& source = file.at("characters").at(name).at("loot").as_list()[i];
            character.loot[i].place = fmt::format("{}:{}: characters.{}.loot", path, source.line(), name);
        }
    }
    for (const std::string& member : rules.party) {
        if (rules.characters.contains(member)) continue;
        throw Error(fmt::format("{}:{}: party: no character \"{}\"{}", path, file.at("party").line(), member,
                                did_you_mean(member, names_in(rules.characters))));
    }
    fill_titles(rules.skills);
    fill_titles(rules.statuses);
    fill_titles(rules.equipment);
    fill_titles(rules.characters);
    return rules;
}

} // namespace

Rules Rules::load(Assets& assets, const std::string& path) {
    return read_rules(assets, assets.files().read(path), path);
}

Rules built_in_rules(Assets& assets) {
    return read_rules(assets, built_in_text, "the built-in rules");
}

} // namespace septet::rpg
