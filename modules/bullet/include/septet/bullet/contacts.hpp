#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <span>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::bullet {

/// One of `entity` and `other` stops or holds up the other, or `other` is inside the trigger `entity`; and the mask of
/// `entity` has a layer of `other`. If each notices the other there are two records.
struct Contact {
    EntityId entity;
    EntityId other;
    glm::vec3 point{};  ///< In the world.
    glm::vec3 normal{}; ///< Of length one, out of `other`.
    float impulse = 0;  ///< How hard they pressed in this step, in newton seconds: mass times the speed that it took.
};

/// Scene component: the contacts of each collider that `reports` or is a `Trigger`, found early in each Interact pass.
/// Systems before yours may have terminated or disabled either side since. The spans last until the next Interact pass.
class Contacts {
public:
    /// In order of `entity`, and then of `other`.
    std::span<const Contact> all() const { return records_; }
    std::span<const Contact> of(EntityId entity) const;

private:
    friend class Contact3DSystem;
    std::vector<Contact> records_;
};

/// Event: a collider that `reports` has a new contact.
struct ContactBegan : Contact {};

/// Event: exactly one follows each `ContactBegan`, also when either side is disabled or terminated, but not when they
/// fall asleep. So either may be gone by now.
struct ContactEnded {
    EntityId entity;
    EntityId other;
};

/// What comes into the entity's collider, or leaves it, becomes an event. Its collider's mask says who can enter, and
/// `Contacts::of` who is inside. Unless it has a `Body` or is a `Character`, it does not notice scenery: solids, and
/// triggers that have neither. If it never had a `Collider`, it is given a box of its `Scale`, on `layer::areas`.
struct Trigger {
    /// Only the first to enter counts, or of several the nearest; then this component is disabled.
    bool once = false;

    void visit(IVisitor& v);
};

/// Event.
struct TriggerEntered {
    EntityId trigger;
    EntityId other;
    /// `other` did not move in, but was spawned or teleported there. An exit should let it be.
    bool arrived = false;
};

/// Event: exactly one follows each `TriggerEntered`, also when either side is disabled or terminated. So either may be
/// gone by now. A step's exits come before its entries.
struct TriggerExited {
    EntityId trigger;
    EntityId other;
};

/// Interact: reads Collider and Trigger, writes Contacts, emits ContactBegan, ContactEnded, TriggerEntered and
/// TriggerExited.
class Contact3DSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::bullet
