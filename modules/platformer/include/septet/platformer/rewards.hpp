#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Session data, shared by all players.
struct Tally {
    int coins = 0; ///< That have been picked up. What is left to spend is in the `props::Inventory`.
    int deaths = 0;
    /// Whether `coins` have gone into the inventory. A save of format 1 has them only here; the next step mends that.
    bool banked = false;

    void visit(IVisitor& v);
};

/// The end of a level or a game. It counts once, for the first player to touch it, and asks for the clip `on` or `off`.
struct Goal {
    std::string flag = "won"; ///< A session flag to set, unless it is empty.
    bool reached = false;

    void visit(IVisitor& v);
};

/// Event: a `props::Pickup` of coins has been taken, and counted. It lasts until the frame ends.
struct Collected {
    EntityId collectible;
    EntityId player;
};

/// Event.
struct GoalReached {
    EntityId goal;
    EntityId player;
};

/// Hears PickedUp, writes Tally and emits Collected. Gather: gives each Player with a Collider the Collector that it
/// lacks. Interact: reads Contacts, writes Goal and Flags, emits GoalReached.
class RewardSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
