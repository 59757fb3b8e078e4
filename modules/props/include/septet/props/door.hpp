#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// A door or gate, whose collider is disabled while it is open. A door with a `flag` is open while that condition
/// holds. Any other door opens for good when it is used or pushed by someone who has its `key`, if it has one. A door
/// with both a `flag` and a `key` needs both.
struct Door {
    std::string key{};     ///< The item that unlocks the door.
    std::string flag{};    ///< A condition on flags, such as `left right !flooded`. See `holds`.
    bool takes_key = true; ///< Whether the key is used up.
    bool unlocked = false; ///< Set by the system when the door is unlocked.
    /// Set by the system: whether the door is open. It is empty until the first step, which emits no `DoorMoved`.
    std::optional<bool> open{};

    void visit(IVisitor& v);
};

/// Event: a door has opened or closed.
struct DoorMoved {
    EntityId door;
    bool open;

    void visit(IVisitor& v);
};

/// Event: someone tried to open a door or a chest without its key.
struct Locked {
    EntityId user;
    EntityId thing;
    std::string key; ///< The item that was missing.
};

/// Unlocks a Door that is Used or Pushed, or emits Locked. A door does not close on a body that stands in it.
/// Interact: reads Flags, enables and disables each door's collider, emits DoorMoved, and asks for the clip `open` or
/// `closed`.
class DoorSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
