#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::combat {

/// Something that ails or helps an entity for a while: `{.name = "poison", .seconds = 3, .damage = 0.5F}`.
struct Status {
    std::string name{};
    float seconds = 1;  ///< How long it has left.
    float speed = 1;    ///< Scales how fast the entity moves.
    bool stuns = false; ///< Meanwhile the entity cannot act.
    float damage = 0;   ///< Dealt after each `interval`, with the status's name as its kind. Negative heals.
    float interval = 1; ///< Seconds.
    float since_damage = 0;

    void visit(IVisitor& v);
};

struct Statuses {
    std::vector<Status> active{};

    bool contains(std::string_view name) const;
    void visit(IVisitor& v);
};

/// Events.
struct StatusBegan {
    EntityId entity;
    std::string name;
};
struct StatusEnded {
    EntityId entity;
    std::string name;
};

/// Gives an entity a status. One of the same name does not stack: it is replaced, and lasts the longer of the two.
void afflict(Entity& entity, Status status);
/// Ends a status early; nothing if the entity does not have it.
void cure(Entity& entity, std::string_view name);

/// For controllers: false while the entity is stunned, knocked back, in a hit pause or dying.
bool can_act(const Entity& entity);
/// For controllers: the product of its statuses' speeds.
float speed_factor(const Entity& entity);

/// Lifespan: counts Statuses down, and emits their Damage and Heal.
class StatusSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

} // namespace septet::combat
