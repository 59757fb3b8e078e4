#include <septet/rpg/skills.hpp>

#include "lookup.hpp"
#include "roster.hpp"

#include <septet/rpg/equipment.hpp>

#include <algorithm>
#include <cmath>

namespace septet::rpg {
namespace {

constexpr double most_health_change = 99'999'999;
constexpr double critical_factor = 1.5;

/// Rounded, but never to nothing.
int whole_change(double amount) {
    const double size = amount == 0 ? 0 : std::clamp(std::round(std::abs(amount)), 1.0, most_health_change);
    return static_cast<int>(std::copysign(size, amount));
}

bool roll(Scene& scene, int percent) {
    return percent >= 100 || (percent > 0 && scene.random().integer(1, 100) <= percent);
}

} // namespace

std::vector<std::string> skills_of(const Entity& fighter) {
    const Rules& rules = rules_of(fighter.scene());
    const auto& own = fighter.get<Fighter>();
    const Character& character = character_of(fighter);
    std::vector<std::string> names;
    const auto add = [&](const std::string& name) {
        if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    };
    std::ranges::for_each(character.skills, add);
    for (const auto& [name, level] : character.learns) {
        if (own.level >= level) add(name);
    }
    for (const std::string& name : own.equipment) {
        const std::optional<Worn> worn = find_worn(rules, name);
        for (const std::string& skill : worn ? worn->skills : std::span<const std::string>()) {
            if (rules.skills.contains(skill)) add(skill);
        }
    }
    if (own.side != Side::party) return names;
    for (const auto& [name, skill] : rules.skills) {
        if (!skill.item.empty() && party_inventory(fighter.scene()).count(skill.item) > 0) add(name);
    }
    return names;
}

const Skill* usable_skill(const Entity& user, std::string_view name) {
    const Skill* skill = find_entry(rules_of(user.scene()).skills, name);
    const auto& own = user.get<Fighter>();
    if (skill == nullptr || skill->cost > own.mana) return nullptr;
    const bool needs_item = !skill->item.empty() && own.side == Side::party;
    if (needs_item && party_inventory(user.scene()).count(skill->item) <= 0) return nullptr;
    const std::vector<std::string> known = skills_of(user);
    return std::ranges::find(known, name) != known.end() ? skill : nullptr;
}

bool in_range(const Grid& grid, const Skill& skill, glm::ivec2 from, glm::ivec2 aim) {
    if (skill.target == Target::self) return aim == from;
    if (grid.empty()) return true;
    if (!grid.contains(aim) || grid.at(aim).solid) return false;
    const int steps = steps_between(from, aim);
    return steps >= skill.min_range && steps <= skill.range && (!skill.sight || grid.sees(from, aim));
}

bool suits(const Entity& user, const Skill& skill, const Entity& other) {
    const auto& fighter = other.get<Fighter>();
    const bool allied = fighter.side == user.get<Fighter>().side;
    switch (skill.target) {
    case Target::foe: return fighter.health > 0 && !allied;
    case Target::ally: return fighter.health > 0 && allied;
    case Target::self: return &other == &user;
    case Target::fallen: return fighter.health <= 0 && allied && standing_in(user.scene(), fighter.cell) == nullptr;
    case Target::anyone: break;
    }
    return fighter.health > 0;
}

bool in_area(const Grid& grid, const Skill& skill, glm::ivec2 aim, glm::ivec2 cell) {
    return grid.empty() ? skill.area > 0 || cell == aim : steps_between(aim, cell) <= skill.area;
}

std::vector<EntityId> targets_of(const Entity& user, std::string_view skill, glm::ivec2 aim) {
    const auto& grid = user.scene().singleton<Grid>();
    const Skill* used = usable_skill(user, skill);
    std::vector<EntityId> targets;
    if (used == nullptr || !in_range(grid, *used, user.get<Fighter>().cell, aim)) return targets;
    each_fighter(user.scene(), [&](const Entity& other, const Fighter& fighter) {
        if (suits(user, *used, other) && in_area(grid, *used, aim, fighter.cell)) targets.push_back(other.id());
    });
    return targets;
}

Forecast forecast(const Entity& user, std::string_view skill, const Entity& target) {
    const Skill& used = entry(rules_of(user.scene()).skills, skill, "skill");
    const Stats mine = stats_of(user);
    const Stats theirs = stats_of(target);
    const bool physical = used.kind == SkillKind::physical;
    const double strength = (physical ? mine.attack : mine.magic) * (used.power / 100.0) + used.flat;

    Forecast result{.chance = used.accuracy - (physical ? theirs.evasion : 0)};
    if (used.kind == SkillKind::healing) {
        result.health = whole_change(strength);
    } else if (used.kind != SkillKind::support) {
        const int* affinity = find_entry(character_of(target).affinities, used.element);
        const double harm = std::max(strength - (physical ? theirs.defense : theirs.resistance) / 2.0, 1.0);
        result.health = whole_change(-harm * (affinity != nullptr ? *affinity : 100) / 100);
    }
    if (const auto& adjust = user.scene().singleton<Formula>().adjust) adjust(user, used, target, result);
    return {.health = whole_change(result.health), .chance = std::clamp(result.chance, 0, 100)};
}

SkillUsed begin_skill(Entity& user, const Order& order) {
    Scene& scene = user.scene();
    SkillUsed used{user.id(), order.skill, order.cell, targets_of(user, order.skill, order.cell)};
    const Skill& skill = entry(rules_of(scene).skills, order.skill, "skill");
    auto& fighter = user.get<Fighter>();
    fighter.mana -= skill.cost;
    if (!skill.item.empty() && fighter.side == Side::party) {
        auto& counts = party_inventory(scene).counts;
        if (--counts[skill.item] <= 0) counts.erase(skill.item);
    }
    scene.emit(used);
    return used;
}

void finish_skill(Scene& scene, const SkillUsed& used) {
    const Rules& rules = rules_of(scene);
    const Skill* skill = find_entry(rules.skills, used.skill);
    const Entity* user = find_fighter(scene, used.user);
    if (skill == nullptr || user == nullptr) return;

    // All are worked out first, so that what it does to its user does not change what it does to the rest.
    std::vector<Effect> effects;
    for (const EntityId id : used.targets) {
        const Entity* target = find_fighter(scene, id);
        if (target == nullptr) continue;
        const Forecast expected = forecast(*user, used.skill, *target);
        Effect& effect = effects.emplace_back(Effect{.target = id, .source = used.user});
        effect.missed = !roll(scene, expected.chance);
        if (effect.missed) continue;
        effect.critical = skill->kind == SkillKind::physical && roll(scene, stats_of(*user).critical);
        const int percent = 100 + scene.random().integer(-rules.spread, rules.spread);
        effect.health = whole_change(expected.health * (percent / 100.0) * (effect.critical ? critical_factor : 1));
        effect.mana = skill->restores;
        effect.cures = skill->cures;
        if (!skill->status.empty() && roll(scene, skill->status_chance)) effect.status = skill->status;
    }
    for (Effect& effect : effects) affect(scene, std::move(effect));
}

} // namespace septet::rpg
