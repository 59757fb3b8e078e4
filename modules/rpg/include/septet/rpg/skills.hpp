#pragma once

#include <septet/rpg/fighter.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace septet::rpg {

/// The fighter's skills: its character's, then those that it has learnt, then its equipment's, and for the party those
/// of the items in the inventory.
std::vector<std::string> skills_of(const Entity& fighter);

/// The fighters that a skill would work on if it were aimed at that cell. Empty if the user lacks the skill or cannot
/// pay for it, or if the cell is out of range or out of sight.
std::vector<EntityId> targets_of(const Entity& user, std::string_view skill, glm::ivec2 aim);

/// The expected result of a skill, before any random numbers.
struct Forecast {
    int health = 0;   ///< Gained, or lost if negative.
    int chance = 100; ///< The percent chance to hit.
};

/// What a skill would do to a target. Battles, menus and the AI all use this. Throws for an unknown skill.
Forecast forecast(const Entity& user, std::string_view skill, const Entity& target);

/// Scene component: the game's own damage formula, such as a bonus for high ground.
struct Formula {
    /// Changes the usual forecast. It is called often, also while drawing, so it must have no other effect.
    std::function<void(const Entity& user, const Skill& skill, const Entity& target, Forecast& forecast)> adjust{};
};

} // namespace septet::rpg
