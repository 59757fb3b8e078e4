#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/rpg/fighter.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace septet::rpg {

/// One action in a turn. A fighter may move once and use one skill, in either order; `wait` ends the turn.
struct Order {
    enum class Kind : std::uint8_t { wait, move, skill, flee };

    Kind kind = Kind::wait;
    glm::ivec2 cell{}; ///< Where to move, or to aim. To aim at a fighter, give its `Fighter::cell`.
    std::string skill{};

    bool operator==(const Order&) const = default;
};

/// The AI: the order that it would give the fighter next. It changes nothing and uses no random numbers, so it can also
/// serve as a hint.
Order think(const Entity& fighter);

/// Asks the fighter's player for an order, with a menu and then a cursor. Meanwhile it writes `Selection`.
Task<Order> ask_player(Entity& fighter);

/// Scene component: what a player is choosing in a battle. `ask_player` writes it, and systems read it to draw ranges
/// and the cursor.
struct Selection {
    /// In the `menu` step, `range` is that of the highlighted entry.
    enum class Step : std::uint8_t { none, menu, move, aim };

    Step step = Step::none;           ///< Whether the player is in the menu, choosing where to move, or aiming.
    std::string skill{};              ///< The skill being chosen. Empty for a move.
    std::vector<glm::ivec2> range{};  ///< The cells that the fighter can walk to, or that the skill can reach.
    glm::ivec2 cursor{};              ///< The cell under the cursor, in the steps `move` and `aim`.
    std::vector<glm::ivec2> marked{}; ///< The path to the cursor, or the skill's area round the cursor.
    std::vector<EntityId> targets{};  ///< The fighters that the skill would work on.

    void visit(IVisitor& v);
};

} // namespace septet::rpg
