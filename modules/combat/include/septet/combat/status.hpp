#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// A status effect, such as poison, a stun or haste: `{.name = "poison", .seconds = 3, .damage = 0.5F}`.
struct Status {
    std::string name{}; ///< Any word. An entity has at most one status of each name.
    float seconds = 1;  ///< The time that is left.
    float speed = 1;    ///< Multiplies the speed at which the entity moves.
    bool stuns = false; ///< Whether the status stops the entity from acting.
    /// Damage over time, dealt after each `interval`. It is `unavoidable`, and its kind is the status's name. A
    /// negative amount heals.
    float damage = 0;
    float interval = 1;     ///< The seconds between two doses of `damage`.
    float since_damage = 0; ///< Set by the system: the seconds since the last dose.

    void visit(IVisitor& v);
};

/// The status effects that the entity has now. `afflict` adds the component.
struct Statuses {
    std::vector<Status> active{}; ///< Change the list with `afflict` and `cure`, which emit the events.

    bool contains(std::string_view name) const;
    void visit(IVisitor& v);
};

/// Event: an entity has gained a status effect that it did not have.
struct StatusBegan {
    EntityId entity;
    std::string name;
};
/// Event: an entity's status effect has run out or been cured.
struct StatusEnded {
    EntityId entity;
    std::string name;
};

/// Gives an entity a status. Statuses of one name do not stack: the new status replaces the old, and lasts as long as
/// the longer of the two.
void afflict(Entity& entity, Status status);
/// Ends a status early. Does nothing if the entity does not have that status.
void cure(Entity& entity, std::string_view name);

/// For controllers: false while the entity is stunned, knocked back, in a hit pause or dying.
bool can_act(const Entity& entity);
/// For controllers: the product of the `speed` of all the entity's statuses.
float speed_factor(const Entity& entity);

/// Runs status effects.
/// Lifespan: counts Statuses down, and emits Damage, Heal and StatusEnded.
class StatusSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat
