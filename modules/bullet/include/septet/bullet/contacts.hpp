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

/// A contact as `entity` sees it: `entity` and `other` press on each other, or `other` is inside the trigger `entity`.
/// It is listed only if the `mask` of `entity` has a layer of `other`. If both report contacts, there are two records.
struct Contact {
    EntityId entity;
    EntityId other;
    glm::vec3 point{};  ///< In world space.
    glm::vec3 normal{}; ///< A unit vector that points out of `other`.
    float impulse = 0;  ///< How hard the two pressed in this step, in newton seconds: mass times the speed lost.
};

/// Scene component: the current contacts of each collider that `reports` or is a `Trigger`, found early in each
/// Interact pass. An earlier system may since have terminated or disabled either entity of a contact. The spans that it
/// gives last until the next Interact pass.
class Contacts {
public:
    /// Sorted by `entity`, and then by `other`.
    std::span<const Contact> all() const { return records_; }
    std::span<const Contact> of(EntityId entity) const;

private:
    friend class Contact3DSystem;
    std::vector<Contact> records_;
};

/// Event: a 3D collider that `reports` has begun to touch another.
struct ContactBegan : Contact {};

/// Event: a contact of a 3D collider that `reports` has ended. Exactly one follows each `ContactBegan`, also when
/// either entity is disabled or terminated, so either may be gone by now. Falling asleep does not end a contact.
struct ContactEnded {
    EntityId entity;
    EntityId other;
};

/// A 3D trigger area: emits `TriggerEntered` and `TriggerExited` as colliders enter and leave the entity's collider.
/// `Collider::mask` chooses the layers that it notices, and `Contacts::of` lists what is inside. A trigger with no
/// `Body` or `Character` ignores solids and other such triggers. An entity that never had a `Collider` is given a box
/// of its `Scale`, on `layer::areas`.
struct Trigger {
    /// If set, only the first entity to enter counts (the nearest, if several enter in one step), and the trigger is
    /// then disabled.
    bool once = false;

    void visit(IVisitor& v);
};

/// Event: the collider of `other` has entered a 3D `Trigger`.
struct TriggerEntered {
    EntityId trigger;
    EntityId other;
    /// Whether `other` was spawned or teleported inside, and did not move in. An exit should ignore such an entry.
    bool arrived = false;
};

/// Event: the collider of `other` has left a 3D `Trigger`. Exactly one follows each `TriggerEntered`, also when either
/// entity is disabled or terminated, so either may be gone by now. Within a step, exits come before entries.
struct TriggerExited {
    EntityId trigger;
    EntityId other;
};

/// Finds contacts and trigger overlaps, after children have followed their parents.
/// Interact: reads Collider and Trigger; writes Contacts; emits ContactEnded and TriggerExited, and then ContactBegan
/// and TriggerEntered.
/// Lifespan: has the next query look for moved entities.
class Contact3DSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
};

} // namespace septet::bullet
