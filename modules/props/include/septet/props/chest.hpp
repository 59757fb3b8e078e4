#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Gives its item when it is first `Used`. Name it in `Persistent` to keep it open.
struct Chest {
    std::string item{}; ///< Empty for an empty chest.
    int count = 1;
    std::string key{}; ///< An item that opening it takes.
    bool open = false;

    void visit(IVisitor& v);
};

/// Event, after its `ItemGained`.
struct ChestOpened {
    EntityId user;
    EntityId chest;

    void visit(IVisitor& v);
};

/// Opens a Chest that is Used, or emits Locked. Interact: asks for the clip `open` or `closed`, and disables the Usable
/// of an open one.
class ChestSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::props
