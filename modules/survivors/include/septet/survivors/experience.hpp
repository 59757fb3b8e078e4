#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

#include <string>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// Makes a `props::Pickup` worth experience to the `Learner` that collects it. An entity with no `Pickup` is given one.
struct Gem {
    int experience = 1;

    void visit(IVisitor& v);
};

/// Gives the entity experience and levels, from the gems that its `props::Collector` takes. Each level earns a choice
/// of upgrades. An enemy that the entity kills leaves a gem worth 1, unless that enemy is a `Hunter`, which has its own
/// worth.
struct Learner {
    int level = 1;
    int experience = 0; ///< The experience gained towards the next level.
    int choices = 0;    ///< How many upgrades the entity has earned and not yet chosen.

    void visit(IVisitor& v);
};

/// Event: a `Gem` that is worth some experience has been collected.
struct GemTaken {
    EntityId survivor; ///< The collector.
    int experience;
};
/// Event: a `Learner` has levelled up.
struct LevelReached {
    EntityId survivor{};
    int level = 0; ///< The new level.

    void visit(IVisitor& v);
};

/// The experience that it takes to get from `level` to the next level.
int experience_needed(const Scene& scene, int level);

/// Picks at random up to `Rules::choices` different upgrades that the entity can take, and returns their names.
std::vector<std::string> offer_upgrades(Entity& survivor);
/// Gives the entity an upgrade, even one that `offer_upgrades` would not offer. Throws if there is no such upgrade.
void give_upgrade(Entity& survivor, std::string_view name);

/// Spawns the gem and the food of a Hunter that dies, and a gem for any other enemy that a Learner kills. Hears
/// PickedUp, and emits GemTaken. Interact: levels up each Learner that has enough experience, and emits LevelReached.
class GemSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
