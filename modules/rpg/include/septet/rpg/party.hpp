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
    std::string character{};
    std::string name{}; ///< For players. Empty is the character's title.
    int level = 1;
    int experience = 0; ///< Towards the next level.
    std::vector<std::string> equipment{};
    std::optional<int> health{}; ///< Empty is full, so a night at an inn resets these two.
    std::optional<int> mana{};

    void visit(IVisitor& v);
};

/// Session data, which is saved. A battle that ends writes health, mana, experience and levels back to it.
struct Party {
    std::vector<Member> members{};

    void visit(IVisitor& v);
};

/// The session's, which is first given the rules' `party` if it has no members.
Party& party_of(Scene& scene);

/// With its level and equipment. Throws if the rules lack its character.
Stats stats_of(const Rules& rules, const Member& member);

/// Puts it on, and gives the name of what was in its slot, or nothing. Unlike `wear` it leaves the inventory alone.
/// Throws if it is no equipment.
std::string equip(const Rules& rules, Member& member, std::string_view equipment);

} // namespace septet::rpg
