#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/rpg/grid.hpp>
#include <septet/rpg/party.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace septet {
class Entity;
}

namespace septet::rpg {

enum class Side : std::uint8_t { party, enemies };

/// A hero or monster in a battle. Make one with `spawn_fighter`. It leaves the battle when this component is disabled
/// or its entity is terminated.
struct Fighter {
    std::string character{}; ///< Its name in the rules' `characters`.
    std::string name{};      ///< The name that players see.
    int level = 1;
    std::vector<std::string> equipment{}; ///< The items that it wears.
    int health = 1;                       ///< At 0 the fighter has fallen: it takes no turns, and blocks no cell.
    int mana = 0;
    /// Its statuses, each with how many more of the fighter's turns will start under it.
    std::map<std::string, int, std::less<>> statuses{};

    Side side = Side::enemies;
    std::optional<int> player{}; ///< The index of the player who commands it. With none, the AI does.
    std::optional<int> member{}; ///< Its index in the `Party`, if it is a member.
    /// Its cell for the rules, wherever it is drawn. In a line-up x is its side, and y is its place in the line.
    glm::ivec2 cell{};
    /// State: a gauge that fills at the fighter's speed. The first fighter to be full has the next turn.
    int charge = 0;

    void visit(IVisitor& v);
};

/// Spawns a fighter on a cell of the scene's `Grid`, or, with no grid and no cell, at the end of its side's line.
/// Player 0 commands the fighters on the party's side. Throws for a name that the rules lack, and for a cell that is
/// missing, solid or taken.
Entity& spawn_fighter(Scene& scene, const Member& who, Side side = Side::enemies, std::optional<glm::ivec2> cell = {});
/// Spawns the members of `party_of`. On a grid it spawns only as many members as `cells` has cells.
void spawn_party(Scene& scene, const std::vector<glm::ivec2>& cells = {});

/// The fighter's stats with its level, equipment and statuses. Health and speed are at least 1, and no stat is
/// negative.
Stats stats_of(const Entity& fighter);
/// Where the fighter can walk in one turn: through its allies, but not through its foes. Throws in a line-up.
Reach reach_of(const Entity& fighter);

/// Event: a fighter has been damaged, healed, missed, given a status or cured. There is one for each target of a skill,
/// and for each status that changes health. Pass an `Effect` to `affect` to cause one.
struct Effect {
    EntityId target{};
    EntityId source{};                ///< Who caused it. Null if a status did.
    int health = 0;                   ///< Gained, or lost if negative. It is not clamped to the target's health.
    int mana = 0;                     ///< Gained, or lost if negative.
    std::string status{};             ///< A status that was gained or renewed.
    std::vector<std::string> cures{}; ///< The statuses that were removed.
    bool critical = false;
    bool missed = false;

    void visit(IVisitor& v);
};

/// Event: a fighter has lost its last health. It follows the `Effect` that did so. The entity stays until the game
/// terminates it.
struct Fell {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// Applies an effect at any time, as for a trap or a script, and emits it without the statuses that it failed to give
/// or cure. Only healing affects a fallen fighter, and only while no one stands in that fighter's cell. Throws for an
/// unknown status.
void affect(Scene& scene, Effect effect);

} // namespace septet::rpg
