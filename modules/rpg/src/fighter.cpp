#include <septet/rpg/fighter.hpp>

#include "cells.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/input/input.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

int changed(int value, int by, int most) {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{value} + by, 0, most));
}

} // namespace

void Fighter::visit(IVisitor& v) {
    v.field("character", character);
    v.field("name", name);
    v.field("level", level, {.min = 1, .max = max_level});
    v.field("equipment", equipment);
    v.field("health", health, {.min = 0});
    v.field("mana", mana, {.min = 0});
    v.field("statuses", statuses, {.min = 0});
    v.field("side", side);
    v.field("player", player, {.min = 0, .max = max_players - 1});
    v.field("member", member, {.min = 0});
    v.field("cell", cell, {.min = 0, .max = 99'999});
    v.field("charge", charge);
}

void Effect::visit(IVisitor& v) {
    v.field("target", target);
    v.field("source", source);
    v.field("health", health);
    v.field("mana", mana);
    v.field("status", status);
    v.field("cures", cures);
    v.field("critical", critical);
    v.field("missed", missed);
}

void Fell::visit(IVisitor& v) {
    v.field("fighter", fighter);
}

const Entity* standing_in(const Scene& scene, glm::ivec2 cell) {
    const Entity* found = nullptr;
    each_fighter(scene, [&](const Entity& entity, const Fighter& fighter) {
        if (fighter.health > 0 && fighter.cell == cell) found = &entity;
    });
    return found;
}

const Character& character_of(const Entity& fighter) {
    return entry(rules_of(fighter.scene()).characters, fighter.get<Fighter>().character, "character");
}

Stats stats_of(const Entity& fighter) {
    const Rules& rules = rules_of(fighter.scene());
    const auto& own = fighter.get<Fighter>();
    StatSum sum(rules, own.character, own.level, own.equipment);
    for (const auto& borne : own.statuses) {
        if (const Status* status = find_entry(rules.statuses, borne.first)) sum.add(status->stats);
    }
    return sum.total();
}

ReachOptions reach_options_of(const Entity& fighter) {
    const Stats stats = stats_of(fighter);
    const Side side = fighter.get<Fighter>().side;
    ReachOptions options{.points = stats.move, .climb = stats.climb};
    each_fighter(fighter.scene(), [&](const Entity& entity, const Fighter& other) {
        if (&entity == &fighter || other.health <= 0) return;
        (other.side == side ? options.crowded : options.blocked).push_back(other.cell);
    });
    return options;
}

Reach reach_of(const Entity& fighter) {
    const auto& grid = fighter.scene().singleton<Grid>();
    if (grid.empty()) throw Error("rpg::reach_of: the scene has no rpg::Grid, and no one moves in a line-up");
    return {grid, fighter.get<Fighter>().cell, reach_options_of(fighter)};
}

void affect(Scene& scene, Effect effect) {
    const Rules& rules = rules_of(scene);
    const int turns = effect.status.empty() ? 0 : entry(rules.statuses, effect.status, "status").turns;
    for (const std::string& cure : effect.cures) entry(rules.statuses, cure, "status");
    Entity* target = find_fighter(scene, effect.target);
    if (target == nullptr) return;
    auto& fighter = target->get<Fighter>();
    if (fighter.health <= 0 && (effect.health <= 0 || standing_in(scene, fighter.cell) != nullptr)) return;

    const Character& character = character_of(*target);
    std::erase_if(effect.cures, [&](const std::string& cure) { return fighter.statuses.erase(cure) == 0; });
    const bool falls = std::int64_t{fighter.health} + effect.health <= 0;
    if (falls || std::ranges::find(character.immune, effect.status) != character.immune.end()) effect.status.clear();
    if (!effect.status.empty()) fighter.statuses[effect.status] = turns;

    const Stats most = stats_of(*target);
    fighter.health = changed(fighter.health, effect.health, most.health);
    fighter.mana = changed(fighter.mana, effect.mana, most.mana);
    scene.emit(std::move(effect));
    if (!falls) return;

    fighter.statuses.clear();
    fighter.charge = 0;
    if (fighter.side == Side::enemies) {
        int& earned = scene.singleton<Battle>().experience;
        earned = changed(earned, character.experience * std::clamp(fighter.level, 1, max_level), 1'000'000'000);
        for (const Loot& loot : character.loot) {
            if (loot.chance < 1 && !scene.random().chance(loot.chance)) continue;
            int& count = scene.singleton<Battle>().loot[loot.item];
            count = changed(count, loot.count, 1'000'000'000);
        }
    }
    scene.emit(Fell{target->id()});
}

} // namespace septet::rpg
