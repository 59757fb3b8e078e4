#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

#include <string>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// On a `props::Pickup`: what its collector's `Learner` gains. An entity that has no `Pickup` is given one.
struct Gem {
    int experience = 1;

    void visit(IVisitor& v);
};

/// The progress of whoever collects gems.
struct Learner {
    int level = 1;
    int experience = 0; ///< Towards the next level.
    int choices = 0;    ///< Upgrades that it has earned and not yet chosen.

    void visit(IVisitor& v);
};

/// Event: a gem that was worth something was collected.
struct GemTaken {
    EntityId survivor;
    int experience;
};
/// Event.
struct LevelReached {
    EntityId survivor{};
    int level = 0;

    void visit(IVisitor& v);
};

/// What it takes to get from `level` to the next.
int experience_needed(const Scene& scene, int level);

/// Draws the names of up to `Rules::choices` different upgrades that the entity can take.
std::vector<std::string> offer_upgrades(Entity& survivor);
/// Gives it an upgrade, whether or not that would be offered. Throws if there is no such upgrade.
void give_upgrade(Entity& survivor, std::string_view name);

/// Spawns the gem and food of a Hunter that dies, and a gem for any other enemy that a Learner kills. Hears PickedUp,
/// and emits GemTaken. Interact: raises each Learner's level, and emits LevelReached.
class GemSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
