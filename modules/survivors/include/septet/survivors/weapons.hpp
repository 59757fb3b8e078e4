#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/survivors/rules.hpp>

namespace septet::survivors {

/// The weapons that an entity carries, each of which fires by itself, and the upgrades that it has taken.
/// They aim at whatever has a `Hurtbox` and another `Team`. A carrier with no team joins that of the players.
struct Arsenal {
    struct Carried {
        std::string name{}; ///< In `Rules::weapons`.
        float wait = 0;     ///< Seconds until it can fire.
        void visit(IVisitor& v);
    };
    struct Taken {
        std::string name{}; ///< In `Rules::upgrades`.
        int times = 1;
        void visit(IVisitor& v);
    };
    std::vector<Carried> weapons{};
    std::vector<Taken> upgrades{};

    bool carries(std::string_view weapon) const;
    int times_taken(std::string_view upgrade) const;
    void visit(IVisitor& v);
};

/// A weapon's stats with the upgrades of the entity's `Arsenal`. None is negative, and no count is above 32.
/// Throws if there is no such weapon.
WeaponStats stats_of(const Entity& carrier, std::string_view weapon);

/// Event: a weapon let off a volley.
struct WeaponFired {
    EntityId carrier;
    std::string weapon;
};

/// Interact: reads Rules, counts each Arsenal's waits down, and spawns combat's projectiles, blades and explosions.
class WeaponSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
