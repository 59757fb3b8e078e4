#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// Makes the entity's collider a trigger area, which emits `TriggerEntered` and `TriggerExited` as its contacts begin
/// and end. The collider's `mask` says who can enter, and `Contacts::of` lists who is inside.
struct Trigger {
    /// Only the first entity to enter counts, or the nearest of several. The `Trigger` is then disabled.
    bool once = false;

    void visit(IVisitor& v);
};

/// Event: an entity has begun to touch a `Trigger`.
struct TriggerEntered {
    EntityId trigger;
    EntityId other; ///< The entity that entered.
    /// `other` was spawned or teleported there, and did not walk in. A map's exit should ignore such an entry.
    bool arrived = false;
};

/// Event: an entity has ceased to touch a `Trigger`. Exactly one exit follows each `TriggerEntered`, even when either
/// entity is disabled or terminated, so either may be gone by now. A step's exits come before its entries.
struct TriggerExited {
    EntityId trigger;
    EntityId other; ///< The entity that left.
};

/// Turns the contacts of triggers into events: the step's exits, and then its entries.
/// Interact: reads Contacts and Trigger, emits TriggerEntered and TriggerExited.
class TriggerSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::motion
