#pragma once

#include <septet/rpg/rules.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace septet::rpg {

inline constexpr int max_level = 99;

/// One hero or monster, as it is between battles.
struct Member {
    std::string character{}; ///< Its name in the rules' `characters`.
    std::string name{};      ///< The name that players see. Empty is the character's title.
    int level = 1;
    int experience = 0;                   ///< The experience gained towards the next level.
    std::vector<std::string> equipment{}; ///< The items that it wears.
    std::optional<int> health{};          ///< None means full health, so reset it for a night at an inn.
    std::optional<int> mana{};            ///< None means full mana.

    void visit(IVisitor& v);
};

/// Session data: the players' party, which is saved. When a battle ends, it writes health, mana, experience and levels
/// back to the party.
struct Party {
    std::vector<Member> members{};

    void visit(IVisitor& v);
};

/// The session's party. If it has no members, it is first filled from the rules' `party`.
Party& party_of(Scene& scene);

/// The member's stats with its level and equipment. Throws if the rules lack its character.
Stats stats_of(const Rules& rules, const Member& member);

/// Puts equipment on the member, and returns the name of what was in that slot, or an empty string. Unlike `wear` it
/// leaves the inventory alone. Throws if the item is not equipment.
std::string equip(const Rules& rules, Member& member, std::string_view equipment);

} // namespace septet::rpg
