#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/flow/screens.hpp>
#include <septet/props/inventory.hpp>
#include <septet/rpg/party.hpp>

// The party's items between battles. A `member` is a place in the `Party`, and these throw if there is no such place.
namespace septet::rpg {

/// The shared inventory, or the first player's if that has an `OwnInventory`.
props::Inventory& party_inventory(Scene& scene);
const props::Inventory& party_inventory(const Scene& scene);

/// Moves the item from the party's inventory on to the member, and what was in its slot back. False, with nothing done,
/// if there is none in the inventory. Throws if it is no equipment.
bool wear(Scene& scene, int member, std::string_view item);
/// Moves it back, also beyond the item's limit. False if the member does not wear it.
bool take_off(Scene& scene, int member, std::string_view item);
/// Heals the member, or restores its mana, by the skill that takes this item, and takes one. False, with nothing done,
/// if there is none or it would do no good.
bool use_item(Scene& scene, int member, std::string_view item);

/// Shows the members, what they wear and the items that would heal them, in `screen`, until it is closed.
Routine equipment_menu(Scene& screen, Scene& game);
/// That, for a pause menu. It is offered while there is a party and no battle.
flow::Entry equipment_entry(std::string label = "Equipment");

/// Makes an item of each piece of the rules' own equipment and of each skill's `item`, unless there is one. Gather:
/// again when the rules change. In its first, it throws for an item or loot that names what the rules or items lack.
class RulesSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;

private:
    const Rules* checked_ = nullptr;
};

} // namespace septet::rpg
