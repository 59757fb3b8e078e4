#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// A treasure chest, which gives its item to whoever first uses it. The entity needs a `Usable`. List `Chest` in the
/// entity's `Persistent` to keep it open for good.
struct Chest {
    std::string item{}; ///< The item inside. Leave it empty for an empty chest.
    int count = 1;      ///< How many of the item are inside.
    std::string key{};  ///< An item that is needed to open the chest, and is used up.
    bool open = false;  ///< Set by the system when the chest is opened.

    void visit(IVisitor& v);
};

/// Event: a chest was opened. It comes after the `ItemGained` for the chest's item.
struct ChestOpened {
    EntityId user;
    EntityId chest;

    void visit(IVisitor& v);
};

/// Opens a Chest that is Used and emits ChestOpened, or emits Locked.
/// Interact: asks for the clip `open` or `closed`, and disables the Usable of an open chest.
class ChestSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
