#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::motion {

/// The entity's contacts become events as they begin and end. Its collider's mask says who can enter, and
/// `Contacts::of` who is inside.
struct Trigger {
    /// Only the first to enter counts, or of several the nearest; then this component is disabled.
    bool once = false;

    void visit(IVisitor& v);
};

/// Event.
struct TriggerEntered {
    EntityId trigger;
    EntityId other;
    /// `other` did not walk in, but was spawned or teleported there. An exit should let it be.
    bool arrived = false;
};

/// Event: exactly one follows each `TriggerEntered`, also when either side is disabled or terminated. So either may be
/// gone by now. A step's exits come before its entries.
struct TriggerExited {
    EntityId trigger;
    EntityId other;
};

/// Interact: reads Contacts and Trigger, emits TriggerEntered and TriggerExited.
class TriggerSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::motion
