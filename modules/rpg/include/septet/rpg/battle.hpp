#pragma once

#include <septet/engine/routines/routine_handle.hpp>
#include <septet/rpg/orders.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace septet::rpg {

/// As the party sees it.
enum class Outcome : std::uint8_t { won, lost, fled };

/// Scene component: a battle's settings, and how it stands.
struct Battle {
    Asset<Rules> rules{};
    int flee_chance = 0; ///< Percent. At 0 the menu does not offer it.

    std::vector<EntityId> fighters{}; ///< In the order in which they were spawned. Some may be gone.
    EntityId active{};                ///< Whose turn it is.
    int turn = 0;                     ///< How many have started.
    bool moved = false;               ///< In this turn.
    bool acted = false;
    int experience = 0;                             ///< What the enemies that have fallen are worth.
    std::map<std::string, int, std::less<>> loot{}; ///< What they have left, by item.
    /// Set when a side has no one standing. Set it yourself to end the battle for another reason.
    std::optional<Outcome> outcome{};

    void visit(IVisitor& v);
};

/// Gives each order of each fighter. It is dropped if the fighter falls or goes meanwhile, or the battle ends.
using Commander = std::function<Task<Order>(Entity& fighter)>;

/// Runs the rules, turn by turn, until there is an outcome. By default orders come from `ask_player` for a fighter
/// with a player, and else from `think`. Throws for an order against the rules, or if a battle is running already.
Task<Outcome> battle(Scene& scene, Commander commander = {});

/// Makes the battle wait until that routine or tween has ended. Call it from a handler of one of the battle's events:
///
///     scene.on<rpg::Fell>([&](const rpg::Fell& fell) { rpg::hold(scene, fade_out(*scene.find(fell.fighter))); });
void hold(Scene& scene, RoutineHandle animation);

/// Who has the next `count` turns if speeds stay as they are, starting with the active fighter.
std::vector<EntityId> turn_order(const Scene& scene, int count);

// Events, besides `Effect` and `Fell`. After each, the battle waits for whatever holds it.

struct TurnStarted {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// Its cell is already the last of the path, which starts with the one that it left.
struct Moved {
    EntityId fighter{};
    std::vector<glm::ivec2> path{};

    void visit(IVisitor& v);
};

/// It is paid for. Its effects follow when nothing holds the battle, so hold it until the blow lands.
struct SkillUsed {
    EntityId user{};
    std::string skill{};
    glm::ivec2 aim{};
    std::vector<EntityId> targets{};

    void visit(IVisitor& v);
};

struct FleeFailed {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// The `Party` and its inventory are up to date by now.
struct BattleEnded {
    Outcome outcome = Outcome::won;
    int experience = 0;                             ///< What each member that stands has gained.
    std::vector<EntityId> promoted{};               ///< Those whose level rose.
    std::map<std::string, int, std::less<>> loot{}; ///< What the party has been given, by item.

    void visit(IVisitor& v);
};

} // namespace septet::rpg
