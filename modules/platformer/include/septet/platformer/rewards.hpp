#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::platformer {

/// Session data, shared by all players.
struct Tally {
    int coins = 0;
    int deaths = 0;

    void visit(IVisitor& v);
};

/// The nearest player who touches it takes it, and it is terminated.
struct Collectible {
    int coins = 1;      ///< Added to the `Tally`.
    std::string flag{}; ///< A session flag to set.

    void visit(IVisitor& v);
};

/// The end of a level or a game. It counts once, for the first player to touch it, and asks for the clip `on` or `off`.
struct Goal {
    std::string flag = "won"; ///< A session flag to set, unless it is empty.
    bool reached = false;

    void visit(IVisitor& v);
};

/// Event. The collectible lasts until the frame ends.
struct Collected {
    EntityId collectible;
    EntityId player;
};

/// Event.
struct GoalReached {
    EntityId goal;
    EntityId player;
};

/// Interact: reads Contacts and Collectible, writes Goal, Tally and Flags, emits Collected and GoalReached.
class RewardSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::platformer
