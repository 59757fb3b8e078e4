#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::topdown {

/// Lets the entity use the tools in its inventory, which are the items that have a `tool`. The `tool` button of its
/// `Intent` spawns the selected tool's prefab with `combat::shoot`, and `jump` selects the next tool. A newly found
/// tool is selected at once.
struct ToolSlots {
    std::vector<std::string> items{}; ///< State: the tools that are in the inventory.
    std::string selected{};           ///< The selected item. Empty if there are no tools.
    float seconds = 0.2F;             ///< How long the entity stands still to use a tool.

    void visit(IVisitor& v);
};

/// For a prefab that a tool spawns, such as a bomb: the entity is put down in front of the tool's user, and not at the
/// user's feet.
struct Placed {
    float distance = 16; ///< Pixels in front of the user. A wall shortens the distance.
    bool snap = true;    ///< Whether the entity snaps to the middle of the bottom edge of the map's cell.

    void visit(IVisitor& v);
};

/// Event: an entity has used its selected tool.
struct ToolUsed {
    EntityId user;
    std::string item;
    EntityId spawned; ///< The entity that the tool spawned.
};
/// Event: an entity has pressed the button that selects its next tool.
struct ToolSelected {
    EntityId user;
    std::string item;
};

/// Controller: selects and uses tools. Reads the Inventory and Intent, writes ToolSlots, Occupied and a hero's
/// `flow::Progress`, and spawns the tool's prefab.
class ToolSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet::topdown
