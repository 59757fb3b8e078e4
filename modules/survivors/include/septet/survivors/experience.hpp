#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

#include <string>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::survivors {

/// Lies until a survivor's magnet reaches it, and then flies there.
struct Gem {
    int experience = 1;
    float health = 0;
    float speed = 0; ///< Pixels a second; above zero once it flies.

    void visit(IVisitor& v);
};

/// A survivor's progress.
struct Learner {
    int level = 1;
    int experience = 0; ///< Towards the next level.
    int choices = 0;    ///< Upgrades that it has earned and not yet chosen.

    void visit(IVisitor& v);
};

/// Event.
struct GemTaken {
    EntityId survivor;
    int experience;
    float health;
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

/// Hears Died, and spawns a Hunter's `gem` and `food`.
/// Interact: moves each Gem, and gives it to a Survivor. Writes Learner, and emits Heal, GemTaken and LevelReached.
class GemSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
