#pragma once

#include <septet/rpg/fighter.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace septet::rpg {

/// Its character's, then those that it has learnt, its equipment's, and for the party those of the items in stock.
std::vector<std::string> skills_of(const Entity& fighter);

/// Whom that skill would work on, aimed at that cell. Empty if the user lacks the skill or cannot pay for it, or if the
/// cell is out of range or sight.
std::vector<EntityId> targets_of(const Entity& user, std::string_view skill, glm::ivec2 aim);

/// What to expect of a skill, before the dice.
struct Forecast {
    int health = 0;   ///< Gained, or lost if negative.
    int chance = 100; ///< Of hitting, in percent.
};

/// Battles, menus and the AI all go by this. Throws for an unknown skill.
Forecast forecast(const Entity& user, std::string_view skill, const Entity& target);

/// Scene component: the game's own arithmetic, such as a bonus for high ground. It is given the usual forecast to
/// change, often and also while drawing, so it must do nothing else.
struct Formula {
    std::function<void(const Entity& user, const Skill& skill, const Entity& target, Forecast& forecast)> adjust{};
};

} // namespace septet::rpg
