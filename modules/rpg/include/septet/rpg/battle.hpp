#pragma once

#include <septet/engine/routines/routine_handle.hpp>
#include <septet/rpg/orders.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace septet::rpg {

/// How a battle ended for the party.
enum class Outcome : std::uint8_t { won, lost, fled };

/// Scene component: the settings and the state of the scene's battle.
struct Battle {
    Asset<Rules> rules{}; ///< The rules file.
    int flee_chance = 0;  ///< The percent chance that fleeing works. At 0 the menu does not offer Flee.

    std::vector<EntityId> fighters{}; ///< State: the fighters, in the order of their spawning. Some may be gone.
    EntityId active{};                ///< State: the fighter whose turn it is.
    int turn = 0;                     ///< State: how many turns have started.
    bool moved = false;               ///< State: the active fighter cannot move any more in this turn.
    bool acted = false;               ///< State: the active fighter cannot use a skill any more in this turn.
    int experience = 0;               ///< State: the experience that the fallen enemies are worth.
    std::map<std::string, int, std::less<>> loot{}; ///< State: the items that the fallen enemies have left.
    /// Set when a side has no one standing. Set it yourself to end the battle for another reason.
    std::optional<Outcome> outcome{};

    void visit(IVisitor& v);
};

/// A function that decides each order of each fighter. Its task is cancelled if the fighter falls or is removed
/// meanwhile, or if the battle ends.
using Commander = std::function<Task<Order>(Entity& fighter)>;

/// Runs the battle, turn by turn, until there is an outcome. With no commander, orders come from `ask_player` for a
/// fighter that has a player, and from `think` for any other. Throws for an order against the rules, or if a battle is
/// running already.
Task<Outcome> battle(Scene& scene, Commander commander = {});

/// Makes the battle wait until a routine or tween has ended. Call it from a handler of one of the battle's events:
///
///     scene.on<rpg::Fell>([&](const rpg::Fell& fell) { rpg::hold(scene, fade_out(*scene.find(fell.fighter))); });
void hold(Scene& scene, RoutineHandle animation);

/// The fighters who have the next `count` turns if speeds stay as they are, starting with the active fighter.
std::vector<EntityId> turn_order(const Scene& scene, int count);

// The battle's events, besides `Effect` and `Fell`. After each event, the battle waits for what was passed to `hold`.

/// Event: a fighter's turn has begun. Its statuses have not yet taken effect.
struct TurnStarted {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// Event: a fighter moves on the grid. `Fighter::cell` is already the last cell of the path.
struct Moved {
    EntityId fighter{};
    std::vector<glm::ivec2> path{}; ///< The cells, starting with the cell that it left.

    void visit(IVisitor& v);
};

/// Event: a fighter has used a skill and paid for it. The effects follow when nothing holds the battle, so `hold` it
/// until the animation's blow lands.
struct SkillUsed {
    EntityId user{};
    std::string skill{};
    glm::ivec2 aim{}; ///< The cell that was aimed at.
    std::vector<EntityId> targets{};

    void visit(IVisitor& v);
};

/// Event: a fighter has tried to flee and failed, which ends its turn.
struct FleeFailed {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// Event: the battle is over. The `Party` and its inventory are already up to date.
struct BattleEnded {
    Outcome outcome = Outcome::won;
    int experience = 0;                             ///< What each member who still stands has gained.
    std::vector<EntityId> promoted{};               ///< The fighters who levelled up.
    std::map<std::string, int, std::less<>> loot{}; ///< The items that the party was given.

    void visit(IVisitor& v);
};

} // namespace septet::rpg
