#include "cells.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/math/random.hpp>
#include <septet/rpg/skills.hpp>

#include <algorithm>

// The AI tries each skill from each cell that it can reach, and takes what is worth most. Worth is counted in health.
namespace septet::rpg {
namespace {

constexpr double felling_bonus = 0.4;  ///< Of the victim's full health.
constexpr double mana_worth = 0.35;    ///< A point.
constexpr double item_worth = 0.25;    ///< Of its own full health.
constexpr double whim = 0.12;          ///< By how much a turn's tastes vary, so that it does not always pick the same.
constexpr double distance_worth = 0.3; ///< A step further from the nearest foe, which decides between equals.
constexpr int safe_distance = 6;

/// What bearing a status is worth to its bearer.
double status_worth(const Status& status, const Stats& bearer, int turns) {
    const Stats& adds = status.stats;
    const double blow = std::max(bearer.attack, bearer.magic);
    const double a_turn = bearer.health * (status.health / 100.0) - (status.stuns ? blow : 0) +
                          (adds.attack + adds.magic) * 0.7 + (adds.defense + adds.resistance) * 0.25 +
                          blow * adds.speed / bearer.speed + blow * (adds.evasion + adds.critical) / 200 +
                          (adds.health + adds.move) * 0.3;
    return a_turn * std::min(turns, 4) * 0.7;
}

/// What being hit by the skill is worth to the target.
double target_worth(const Entity& user, const std::string& name, const Skill& skill, const Entity& target) {
    const Rules& rules = rules_of(user.scene());
    const auto& fighter = target.get<Fighter>();
    const Stats stats = stats_of(target);
    const Forecast expected = forecast(user, name, target);
    const double chance = expected.chance / 100.0;
    const double hurt = 1 - static_cast<double>(fighter.health) / stats.health;
    if (fighter.health <= 0) return expected.health > 0 ? (expected.health + stats.health * felling_bonus) * chance : 0;
    if (-expected.health >= fighter.health) return -(fighter.health + stats.health * felling_bonus) * chance;

    // Healing counts for little until the wound is grave, and harm for more on one who is close to falling.
    double worth = expected.health > 0 ? std::min(expected.health, stats.health - fighter.health) * hurt * hurt * 3
                                       : expected.health * (1 + hurt * 0.5);
    worth += std::clamp(skill.restores, -fighter.mana, std::max(stats.mana - fighter.mana, 0)) * mana_worth * 2;
    for (const std::string& cure : skill.cures) {
        const Status* status = find_entry(rules.statuses, cure);
        const int* turns = find_entry(fighter.statuses, cure);
        if (status != nullptr && turns != nullptr) worth -= status_worth(*status, stats, *turns);
    }
    const std::vector<std::string>& immune = character_of(target).immune;
    const Status* status = find_entry(rules.statuses, skill.status);
    const int* borne = find_entry(fighter.statuses, skill.status);
    if (status != nullptr && (borne == nullptr || *borne == 0) &&
        std::ranges::find(immune, skill.status) == immune.end()) {
        worth += status_worth(*status, stats, status->turns) * skill.status_chance / 100;
    }
    return worth * chance;
}

class Planner {
public:
    explicit Planner(const Entity& self)
        : self_(self), own_(self.get<Fighter>()), grid_(self.scene().singleton<Grid>()) {
        each_fighter(self.scene(), [&](const Entity&, const Fighter& other) {
            if (other.health > 0 && other.side != own_.side) foes_.push_back(other.cell);
        });
        // The same throughout a turn, so that after a move it wants what it moved for.
        Random tastes(static_cast<std::uint64_t>(self.scene().singleton<Battle>().turn) + self.scene().services().seed);
        for (const std::string& name : skills_of(self)) {
            if (const Skill* skill = usable_skill(self, name)) weigh(name, *skill, tastes);
        }
    }

    struct Plan {
        double worth = 0;
        Order order{};
        bool engages = false; ///< Whether, from there, any skill is worth using on someone else.
    };

    /// The best use of a skill from that cell, or a wait that is worth nothing.
    Plan best_from(glm::ivec2 from) const {
        Plan best;
        bool any_company = false;
        for (const Option& option : options_) {
            const auto aim_at = [&](glm::ivec2 aim) {
                if (!in_range(grid_, *option.skill, from, aim)) return;
                double worth = -option.price;
                bool company = false;
                for (const Mark& mark : option.marks) {
                    if (!in_area(grid_, *option.skill, aim, mark.is_self ? from : mark.cell)) continue;
                    worth += mark.worth;
                    company = company || !mark.is_self;
                }
                any_company = any_company || (company && worth > 0);
                if (worth > best.worth) best = {worth, {Order::Kind::skill, aim, option.name}};
            };
            // Aiming straight at someone comes first, and so wins among equals.
            for (const Mark& mark : option.marks) aim_at(mark.is_self ? from : mark.cell);
            if (!grid_.empty() && option.skill->area > 0) each_within(grid_, from, option.skill->range, aim_at);
        }
        best.engages = any_company;
        return best;
    }

    /// Where to act from, or failing that where to be for a later turn.
    glm::ivec2 best_stand() const {
        const Reach reach = reach_of(self_);
        std::optional<glm::ivec2> best;
        double most = 0;
        for (const glm::ivec2 cell : reach.cells()) {
            const Plan plan = best_from(cell);
            const double worth = plan.worth + distance_to_foes(cell) * distance_worth;
            if (plan.engages && (!best || worth > most)) {
                best = cell;
                most = worth;
            }
        }
        return best ? *best : advance(reach);
    }

    /// After acting: as far from its foes as it can be while it still has someone in range.
    glm::ivec2 retreat() const {
        const Reach reach = reach_of(self_);
        std::optional<glm::ivec2> best;
        for (const glm::ivec2 cell : reach.cells()) {
            if ((!best || distance_to_foes(cell) > distance_to_foes(*best)) && best_from(cell).engages) best = cell;
        }
        return best ? *best : advance(reach);
    }

private:
    struct Mark {
        glm::ivec2 cell;
        bool is_self;
        double worth;
    };
    struct Option {
        std::string name;
        const Skill* skill;
        double price;
        std::vector<Mark> marks;
    };

    void weigh(const std::string& name, const Skill& skill, Random& tastes) {
        const double item_price = skill.item.empty() ? 0 : stats_of(self_).health * item_worth;
        Option option{name, &skill, skill.cost * mana_worth + item_price, {}};
        each_fighter(self_.scene(), [&](const Entity& other, const Fighter& fighter) {
            const double taste = 1 + whim * tastes.real(-1, 1);
            if (!suits(self_, skill, other)) return;
            const double worth = target_worth(self_, name, skill, other) * (fighter.side == own_.side ? 1 : -1);

            option.marks.push_back({fighter.cell, &other == &self_, worth * taste});
        });
        options_.push_back(std::move(option));
    }

    int distance_to_foes(glm::ivec2 cell) const {
        int nearest = safe_distance;
        for (const glm::ivec2 foe : foes_) nearest = std::min(nearest, steps_between(cell, foe));
        return nearest;
    }

    /// As far as it gets on the way to the nearest cell from which it could act. If those are all taken, it queues.
    glm::ivec2 advance(const Reach& reach) const {
        ReachOptions options = reach_options_of(self_);
        options.points = ReachOptions{}.points;
        for (const bool queueing : {false, true}) {
            if (queueing) options.crowded.clear();
            const Reach far(grid_, own_.cell, options);
            const auto goal =
                std::ranges::find_if(far.cells(), [&](glm::ivec2 cell) { return best_from(cell).engages; });
            if (goal == far.cells().end()) continue;
            std::vector<glm::ivec2> way = far.path(*goal);
            while (!reach.cost(way.back())) way.pop_back();
            return way.back();
        }
        return own_.cell;
    }

    const Entity& self_;
    const Fighter& own_;
    const Grid& grid_;
    std::vector<glm::ivec2> foes_;
    std::vector<Option> options_;
};

} // namespace

Order think(const Entity& fighter) {
    const auto& state = fighter.scene().singleton<Battle>();
    const bool under_way = state.active == fighter.id();
    const bool acted = under_way && state.acted;
    const glm::ivec2 here = fighter.get<Fighter>().cell;
    const Planner planner(fighter);
    if (!(under_way && state.moved) && !fighter.scene().singleton<Grid>().empty()) {
        const glm::ivec2 stand = acted ? planner.retreat() : planner.best_stand();
        if (stand != here) return {.kind = Order::Kind::move, .cell = stand};
    }
    return acted ? Order{} : planner.best_from(here).order;
}

} // namespace septet::rpg
