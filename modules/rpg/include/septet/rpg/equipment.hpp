#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/flow/screens.hpp>
#include <septet/props/inventory.hpp>
#include <septet/rpg/party.hpp>

// The party's items between battles. A `member` is an index in the `Party`; these functions throw for a bad index.
namespace septet::rpg {

/// The shared inventory, or the first player's if that player has an `OwnInventory`.
props::Inventory& party_inventory(Scene& scene);
const props::Inventory& party_inventory(const Scene& scene);

/// Moves the item from the party's inventory on to the member, and moves what was in that slot back. Returns false, and
/// does nothing, if the inventory lacks the item. Throws if the item is not equipment.
bool wear(Scene& scene, int member, std::string_view item);
/// Moves the item from the member back to the inventory, even beyond the item's limit. Returns false if the member does
/// not wear it.
bool take_off(Scene& scene, int member, std::string_view item);
/// Uses up one item to heal the member or restore its mana, by the skill that takes this item. Returns false, and does
/// nothing, if the inventory lacks the item or it would do no good.
bool use_item(Scene& scene, int member, std::string_view item);

/// The equipment menu. It shows the members, what they wear and the items that would heal them, in `screen`, until the
/// player closes it.
Routine equipment_menu(Scene& screen, Scene& game);
/// A pause menu entry that opens `equipment_menu`. It is offered while there is a party and no battle.
flow::Entry equipment_entry(std::string label = "Equipment");

/// Defines an item for each piece of equipment in the rules and for each skill's `item`, unless the item exists.
/// Gather: does so again when the rules change. In its first step it throws if an item or loot names something that the
/// rules or the items lack.
class RulesSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;

private:
    const Rules* checked_ = nullptr;
};

} // namespace septet::rpg
