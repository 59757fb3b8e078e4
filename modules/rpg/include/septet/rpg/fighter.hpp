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

/// Takes part in battles. It comes from `spawn_fighter`, and leaves when it is disabled or its entity is terminated.
struct Fighter {
    std::string character{};
    std::string name{};
    int level = 1;
    std::vector<std::string> equipment{};
    int health = 1; ///< At 0 it has fallen: it takes no turns, and is in no one's way.
    int mana = 0;
    std::map<std::string, int, std::less<>> statuses{}; ///< How many more turns each will see start.

    Side side = Side::enemies;
    std::optional<int> player{}; ///< Who commands it. With no one, it thinks for itself.
    std::optional<int> member{}; ///< Its place in the `Party`.
    /// Where the rules have it, wherever it is drawn. In a line-up x is its side, and y its place in the line.
    glm::ivec2 cell{};
    int charge = 0; ///< It grows by its speed, and the first to be full has the next turn.

    void visit(IVisitor& v);
};

/// Spawns it on that cell of the scene's `Grid`, or with neither at the end of its side's line. Player 0 commands those
/// on the party's side. Throws for a name that the rules lack, and for a cell that is missing, solid or taken.
Entity& spawn_fighter(Scene& scene, const Member& who, Side side = Side::enemies, std::optional<glm::ivec2> cell = {});
/// Spawns the members of `party_of`. On a grid, as many of them as there are cells.
void spawn_party(Scene& scene, const std::vector<glm::ivec2>& cells = {});

/// With its level, equipment and statuses. Health and speed are at least 1, and nothing is negative.
Stats stats_of(const Entity& fighter);
/// Where it can walk in one turn: through its allies, but not its foes. Throws in a line-up.
Reach reach_of(const Entity& fighter);

/// Something that is done to a fighter. Once it has been, it is an event.
struct Effect {
    EntityId target{};
    EntityId source{}; ///< Null for a status's own doing.
    int health = 0;    ///< Gained, or lost if negative. It may be more than there is room for.
    int mana = 0;
    std::string status{}; ///< Gained, or renewed.
    std::vector<std::string> cures{};
    bool critical = false;
    bool missed = false;

    void visit(IVisitor& v);
};

/// Event, after the `Effect` that took its last health.
struct Fell {
    EntityId fighter{};

    void visit(IVisitor& v);
};

/// Applies it and emits it, without the statuses that it failed to give or cure: for traps and scripts, at any time.
/// Only healing affects the fallen, and only while no one stands in their cell. Throws for an unknown status.
void affect(Scene& scene, Effect effect);

} // namespace septet::rpg
