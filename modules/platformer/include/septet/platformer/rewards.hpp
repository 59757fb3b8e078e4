#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Session data: the counts of coins and deaths, shared by all players.
struct Tally {
    int coins = 0;  ///< All coins ever picked up. What is left to spend is in the `props::Inventory`.
    int deaths = 0; ///< How often a player has died.
    /// State: whether `coins` have been put in the inventory. A save of format 1 has its coins only here, and the first
    /// step after loading gives them to the inventory.
    bool banked = false;

    void visit(IVisitor& v);
};

/// The end of a level or a game. It triggers once, for the first player to touch it, and asks for the clip `on` or
/// `off`.
struct Goal {
    std::string flag = "won"; ///< The flag to set when the goal is reached. Empty sets none.
    bool reached = false;     ///< State: a player has touched the goal.

    void visit(IVisitor& v);
};

/// Event: a `props::Pickup` of coins has been taken, and counted in the `Tally`.
struct Collected {
    EntityId collectible; ///< The pickup, which exists until the frame ends.
    EntityId player;
};

/// Event: a player has touched a `Goal` for the first time.
struct GoalReached {
    EntityId goal;
    EntityId player;
};

/// Hears PickedUp, counts coins in the Tally, and emits Collected.
/// Gather: gives a Collector to each Player that has a Collider and no Collector.
/// Interact: reads Contacts, writes Goal and Flags, and emits GoalReached.
class RewardSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
