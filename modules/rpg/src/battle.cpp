#include <septet/rpg/battle.hpp>

#include "cells.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/routines/waits.hpp>
#include <septet/props/inventory.hpp>
#include <septet/rpg/skills.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

/// Lets the handlers of what was just emitted run, and waits for what they hold the battle with.
Routine settle(Scene& scene) {
    std::vector<RoutineHandle>& holds = scene.singleton<BattleRun>().holds;
    co_await next_frame();
    co_await until([&holds] { return std::ranges::none_of(holds, &RoutineHandle::running); });
    holds.clear();
}

bool is_decided(Scene& scene) {
    std::optional<Outcome>& outcome = scene.singleton<Battle>().outcome;
    bool party = false;
    bool enemies = false;
    each_fighter(scene, [&](const Entity&, const Fighter& fighter) {
        if (fighter.health > 0) (fighter.side == Side::party ? party : enemies) = true;
    });
    if (!outcome && !(party && enemies)) outcome = party ? Outcome::won : Outcome::lost;
    return outcome.has_value();
}

/// Counts its statuses down and lets them work. False if one stuns it.
bool start_statuses(Entity& entity) {
    Scene& scene = entity.scene();
    const std::int64_t full = stats_of(entity).health;
    std::vector<Effect> effects;
    bool stunned = false;
    for (auto& [name, turns] : entity.get<Fighter>().statuses) {
        turns = std::max(turns - 1, 0);
        const Status* status = find_entry(rules_of(scene).statuses, name);
        if (status == nullptr) continue;
        stunned = stunned || status->stuns;
        const int amount = std::max(static_cast<int>(full * std::abs(status->health) / 100), 1);
        if (status->health != 0)
            effects.push_back({.target = entity.id(), .health = status->health > 0 ? amount : -amount});
    }
    for (Effect& effect : effects) {
        if (is_standing(scene, entity.id())) affect(scene, std::move(effect));
    }
    return !stunned;
}

void keep_within_stats(Entity& entity) {
    auto& fighter = entity.get<Fighter>();
    const Stats most = stats_of(entity);
    fighter.health = std::min(fighter.health, most.health);
    fighter.mana = std::min(fighter.mana, most.mana);
}

Routine get_order(Entity& fighter, const Commander& commander, std::optional<Order>& order) {
    if (commander) {
        order = co_await commander(fighter);
    } else if (fighter.get<Fighter>().player) {
        order = co_await ask_player(fighter);
    } else {
        order = think(fighter);
    }
}

Routine obey(Entity& fighter, const Order& order) {
    Scene& scene = fighter.scene();
    auto& state = scene.singleton<Battle>();
    if (const std::string cause = objection(fighter, order); !cause.empty()) {
        throw Error(fmt::format("rpg::battle: an order for \"{}\" is against the rules: {}",
                                fighter.get<Fighter>().name, cause));
    }
    if (order.kind == Order::Kind::move) {
        state.moved = true;
        scene.emit(Moved{fighter.id(), reach_of(fighter).path(order.cell)});
        fighter.get<Fighter>().cell = order.cell;
    } else if (order.kind == Order::Kind::skill) {
        state.acted = true;
        const SkillUsed used = begin_skill(fighter, order);
        co_await settle(scene);
        finish_skill(scene, used);
    } else {
        state.moved = state.acted = true;
        if (order.kind == Order::Kind::wait) co_return;
        if (scene.random().integer(1, 100) <= state.flee_chance) {
            state.outcome = Outcome::fled;
        } else {
            scene.emit(FleeFailed{fighter.id()});
        }
    }
    co_await settle(scene);
}

Routine take_turn(Scene& scene, const Commander& commander) {
    auto& state = scene.singleton<Battle>();
    const EntityId id = state.active = next_turn(scene);
    const auto cut_short = [&scene, id] { return is_decided(scene) || !is_standing(scene, id); };
    ++state.turn;
    state.moved = scene.singleton<Grid>().empty();
    state.acted = false;
    scene.emit(TurnStarted{id});
    co_await settle(scene);
    if (cut_short()) co_return;
    if (!start_statuses(*scene.find(id))) state.moved = state.acted = true;
    co_await settle(scene);

    while (!cut_short() && !(state.moved && state.acted)) {
        std::optional<Order> order;
        // The test comes first, so that a commander never resumes with a fighter that is gone.
        co_await any(until(cut_short), get_order(*scene.find(id), commander, order));
        if (order && !cut_short()) co_await obey(*scene.find(id), *order);
    }
    if (Entity* entity = find_fighter(scene, id)) {
        std::erase_if(entity->get<Fighter>().statuses, [](const auto& borne) { return borne.second <= 0; });
        keep_within_stats(*entity);
    }
}

/// True if its level rose.
bool gain_experience(const Rules& rules, Member& member, int experience) {
    const int before = member.level;
    std::int64_t total = std::int64_t{member.experience} + experience;
    for (; member.level < max_level && total >= std::int64_t{rules.level_cost} * member.level; ++member.level) {
        total -= std::int64_t{rules.level_cost} * member.level;
    }
    member.experience = member.level < max_level ? static_cast<int>(total) : 0;
    return member.level > before;
}

BattleEnded wind_up(Scene& scene, Outcome outcome) {
    const int earned = outcome == Outcome::won ? scene.singleton<Battle>().experience : 0;
    BattleEnded ended{.outcome = outcome, .experience = earned};
    std::vector<Member>& members = scene.session<Party>().members;
    each_fighter(scene, [&](Entity& entity, Fighter& fighter) {
        fighter.statuses.clear();
        fighter.charge = 0;
        keep_within_stats(entity);
        if (!fighter.member || static_cast<std::size_t>(*fighter.member) >= members.size()) return;
        Member& member = members[static_cast<std::size_t>(*fighter.member)];
        if (member.character != fighter.character) return; // the party was changed meanwhile
        if (fighter.health > 0 && gain_experience(rules_of(scene), member, ended.experience)) {
            const Stats before = stats_of(entity);
            fighter.level = member.level;
            const Stats after = stats_of(entity);
            fighter.health = std::max(fighter.health + after.health - before.health, 1);
            fighter.mana = std::max(fighter.mana + after.mana - before.mana, 0);
            ended.promoted.push_back(entity.id());
        }
        member.health = fighter.health;
        member.mana = fighter.mana;
    });
    if (outcome != Outcome::won) return ended;
    for (const auto& [item, count] : scene.singleton<Battle>().loot) {
        if (scene.singleton<props::Items>().find(item) == nullptr || count <= 0) continue; // a reload has warned of it
        props::give(scene, item, count, inventory_holder(scene));
        ended.loot.emplace(item, count);
    }
    return ended;
}

/// Marks the battle as running for as long as its routine lives, however that ends.
class Running {
public:
    explicit Running(Scene& scene) : run_(scene.singleton<BattleRun>()), state_(scene.singleton<Battle>()) {
        if (run_.running) throw Error("rpg::battle: a battle is running in this scene already");
        run_.running = true;
        state_.turn = state_.experience = 0;
        state_.loot.clear();
        state_.outcome.reset();
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        run_.running = false;
        state_.active = {};
    }

private:
    BattleRun& run_;
    Battle& state_;
};

} // namespace

std::string objection(const Entity& fighter, const Order& order) {
    const auto& state = fighter.scene().singleton<Battle>();
    switch (order.kind) {
    case Order::Kind::wait: break;
    case Order::Kind::move:
        if (state.moved) return "it cannot move any more in this turn";
        if (!reach_of(fighter).cost(order.cell)) return "it cannot walk to " + cell_name(order.cell);
        break;
    case Order::Kind::skill:
        if (state.acted) return "it has used a skill in this turn";
        if (usable_skill(fighter, order.skill) == nullptr) {
            return fmt::format("it lacks the skill \"{}\", or cannot pay for it", order.skill);
        }
        if (targets_of(fighter, order.skill, order.cell).empty()) {
            return fmt::format("\"{}\" works on no one at {}", order.skill, cell_name(order.cell));
        }
        break;
    case Order::Kind::flee:
        if (state.acted || state.flee_chance <= 0 || fighter.get<Fighter>().side != Side::party)
            return "it cannot flee";
        break;
    }
    return {};
}

void hold(Scene& scene, RoutineHandle animation) {
    std::vector<RoutineHandle>& holds = scene.singleton<BattleRun>().holds;
    std::erase_if(holds, [](const RoutineHandle& each) { return !each.running(); });
    holds.push_back(std::move(animation));
}

Task<Outcome> battle(Scene& scene, Commander commander) {
    rules_of(scene);
    const Running running(scene);
    co_await settle(scene);
    while (!is_decided(scene)) co_await take_turn(scene, commander);
    scene.singleton<Battle>().active = {};
    const Outcome outcome = *scene.singleton<Battle>().outcome;
    co_await settle(scene);
    scene.emit(wind_up(scene, outcome));
    co_await settle(scene);
    co_return outcome;
}

} // namespace septet::rpg
