#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// A way that can be barred: its collider is disabled while it is open. With a `flag` it is open while that holds.
/// Otherwise it opens for good when it is `Used` or `Pushed`, if the players have its `key`. With both it needs both.
struct Door {
    std::string key{};     ///< An item.
    std::string flag{};    ///< A condition, as for `holds`.
    bool takes_key = true; ///< Whether the key is used up.
    bool unlocked = false;
    std::optional<bool> open{}; ///< Unknown until its first step, in which it takes its place silently.

    void visit(IVisitor& v);
};

/// Event: a door opened or closed.
struct DoorMoved {
    EntityId door;
    bool open;

    void visit(IVisitor& v);
};

/// Event: a door or a chest was tried without its key.
struct Locked {
    EntityId user;
    EntityId thing;
    std::string key;
};

/// Unlocks a Door that is Used or Pushed. Interact: reads Flags, enables and disables its collider, and asks for the
/// clip `open` or `closed`. A door does not close on a body that stands in it.
class DoorSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
