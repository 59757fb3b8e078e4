#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/survivors/rules.hpp>

namespace septet::survivors {

/// The weapons that an entity carries, which fire by themselves, and the upgrades that it has taken. The weapons aim at
/// anything that has a `Hurtbox` and another `Team`. A carrier with no team joins the players' team.
struct Arsenal {
    /// A weapon in an `Arsenal`.
    struct Carried {
        std::string name{}; ///< Its name in `Rules::weapons`.
        float wait = 0;     ///< State: the cooldown that is left, in seconds.
        void visit(IVisitor& v);
    };
    /// An upgrade that the owner of an `Arsenal` has taken.
    struct Taken {
        std::string name{}; ///< Its name in `Rules::upgrades`.
        int times = 1;      ///< How often it has been taken.
        void visit(IVisitor& v);
    };
    std::vector<Carried> weapons{};
    std::vector<Taken> upgrades{};

    bool carries(std::string_view weapon) const;
    int times_taken(std::string_view upgrade) const;
    void visit(IVisitor& v);
};

/// A weapon's stats with the upgrades in the entity's `Arsenal`. No stat is negative, and no count is above 32. Throws
/// if there is no such weapon.
WeaponStats stats_of(const Entity& carrier, std::string_view weapon);

/// Event: a weapon in an `Arsenal` has fired a volley.
struct WeaponFired {
    EntityId carrier;
    std::string weapon;
};

/// Interact: reads Rules, counts down the cooldowns in each Arsenal, spawns combat's projectiles, orbiting shots and
/// explosions, and emits WeaponFired.
class WeaponSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
