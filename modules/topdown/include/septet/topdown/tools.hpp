#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// The items in the entity's inventory that have a `tool`. The `Intent`'s `tool` button spawns the selected one's
/// prefab, by `combat::shoot`, and `jump` selects the next. A new one is selected at once.
struct ToolSlots {
    std::vector<std::string> items{};
    std::string selected{}; ///< Empty if there is none.
    float seconds = 0.2F;   ///< How long a use takes.

    void visit(IVisitor& v);
};

/// What a tool spawns is put down ahead of its user, and not at the user's feet.
struct Placed {
    float distance = 16; ///< Pixels.
    bool snap = true;    ///< Whether it stands in the middle of the bottom edge of the map's cell there.

    void visit(IVisitor& v);
};

/// Events.
struct ToolUsed {
    EntityId user;
    std::string item;
    EntityId spawned;
};
struct ToolSelected {
    EntityId user;
    std::string item;
};

/// Controller: reads the Inventory and Intent, writes ToolSlots, Occupied and a hero's `flow::Progress`, and spawns.
class ToolSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::topdown
