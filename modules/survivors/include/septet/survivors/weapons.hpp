#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/survivors/rules.hpp>

namespace septet::survivors {

/// The weapons that an entity carries, each of which fires by itself, and the upgrades that it has taken.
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

/// A weapon's shot. It hits each hunter as it comes to touch it.
struct Missile {
    std::string weapon{}; ///< The kind of its damage.
    EntityId owner{};
    WeaponStats stats{};       ///< What it has left: its seconds and counts go down.
    glm::vec2 direction{1, 0}; ///< Of length one: of its flight, or in orbit from its owner.
    bool orbits = false;
    bool fresh = true; ///< In its first step it also hits what it starts in.
    EntityId last_hit{};

    void visit(IVisitor& v);
};

/// Event: a weapon let off a volley.
struct WeaponFired {
    EntityId carrier;
    std::string weapon;
};
/// Event: a pulse or a strike went off.
struct Blasted {
    std::string weapon;
    glm::vec2 center;
    float radius;
};
/// Event: a chain leapt from one hunter to the next.
struct Arced {
    std::string weapon;
    glm::vec2 from;
    glm::vec2 to;
};

/// Interact: reads Rules, counts each Arsenal's waits down, spawns missiles, and emits the Damage of blasts.
class WeaponSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

/// Interact: moves each Missile, and emits its Damage. It pierces, chains, splits, bounces and ends.
class MissileSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::survivors
