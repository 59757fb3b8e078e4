#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/rpg/fighter.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace septet::rpg {

/// A part of a turn. A fighter may move once and use one skill, in either order; `wait` gives up the rest.
struct Order {
    enum class Kind : std::uint8_t { wait, move, skill, flee };

    Kind kind = Kind::wait;
    glm::ivec2 cell{}; ///< Where to move, or to aim. To aim at a fighter, give its `Fighter::cell`.
    std::string skill{};

    bool operator==(const Order&) const = default;
};

/// What the AI would do next in that fighter's turn. It changes nothing and rolls no dice, so it can serve as a hint.
Order think(const Entity& fighter);

/// Asks the fighter's player, by a menu and then a cursor. Meanwhile it writes `Selection`.
Task<Order> ask_player(Entity& fighter);

/// Scene component: what a player is choosing, for systems to show.
struct Selection {
    /// In the `menu`, the item at the cursor shows its range.
    enum class Step : std::uint8_t { none, menu, move, aim };

    Step step = Step::none;
    std::string skill{};              ///< Empty for a move.
    std::vector<glm::ivec2> range{};  ///< The cells that it can walk to, or that the skill can reach.
    glm::ivec2 cursor{};              ///< For `move` and `aim`.
    std::vector<glm::ivec2> marked{}; ///< The way to the cursor, or the skill's area round it.
    std::vector<EntityId> targets{};

    void visit(IVisitor& v);
};

} // namespace septet::rpg
