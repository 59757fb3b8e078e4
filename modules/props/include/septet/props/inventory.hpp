#pragma once

#include <septet/engine/data/catalog.hpp>
#include <septet/engine/data/storage.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace septet {
class IVisitor;
class Scene;
} // namespace septet

namespace septet::props {

/// The definition of a kind of item.
struct Item {
    static constexpr std::string_view noun = "item";

    std::string title{};       ///< The name that players see. Empty means the item's own name.
    std::string description{}; ///< The text that players see when they find the item.
    int limit = 999;    ///< The most that can be held. With 0 the item takes effect and is not kept, like a heart.
    std::string flag{}; ///< A flag to set in `Flags` when the item is gained.

    std::string icon{};     ///< The name of the item's picture. Empty means the item's own name.
    bool counted = false;   ///< Whether the HUD always shows the item's count.
    float heals = 0;        ///< The health that the item restores when it is gained.
    float extra_health = 0; ///< How much the item raises maximum health when it is gained.
    std::string tool{};     ///< The prefab that using the item spawns.
    std::string ammo{};     ///< Another item, of which each use takes one.

    int price = 0;      ///< What a shop asks. With 0 no shop trades in the item.
    std::string slot{}; ///< The equipment slot, by any name. Empty if the item is not worn.
    std::map<std::string, int, std::less<>> stats{}; ///< What wearing the item adds to each stat.
    std::vector<std::string> skills{};               ///< The skills that wearing the item gives.

    void visit(IVisitor& v);
};

/// Scene component that all scenes share: the definitions of the game's items, by name. `coin`, `key`, `heart`,
/// `heart_container`, `arrow` and `bomb` are built in.
class Items : public Catalog<Item> {
public:
    static constexpr bool game_wide = true;
    static constexpr Storage storage = Storage::transient;

    /// As `Catalog::lay_over`, and also records the file and line of each field.
    void lay_over(const Value& file, std::string_view path);
    /// The start of an error about an item's field: `items.json:3: sword.stats`, or `item "sword": stats`.
    std::string place_of(std::string_view item, std::string_view field) const;

private:
    std::map<std::string, std::string> places_; ///< By `item.field`.
};

/// Scene component: checks of item definitions, for a module that gives a meaning to more of an item's fields.
struct ItemChecks {
    /// `load_items` calls each check with the items as they would be, and changes nothing if a check throws.
    std::vector<std::function<void(const Scene& scene, const Items& items)>> all{};
};

/// Reads item definitions from a JSON file, such as `{"key": {"title": "Small key"}}`. An item that is already defined
/// keeps the fields that the file leaves out. Throws `file:line: cause`, and then changes nothing.
void load_items(Scene& scene, std::string_view path);

/// Session component: the items that the players share.
struct Inventory {
    /// How many of each item are held. It lists only counts above zero.
    std::map<std::string, int, std::less<>> counts{};

    int count(std::string_view item) const;
    void visit(IVisitor& v);
};

/// Gives a `Player` an inventory of its own: the player keeps what it gains, and spends only that.
struct OwnInventory {};

/// Session component: the inventories of the players who have an `OwnInventory`.
struct PlayerInventories {
    std::map<std::string, Inventory, std::less<>> by_player{}; ///< The key is `Player::index`, as text.

    void visit(IVisitor& v);
};

/// The holder's own inventory, or else the shared one.
Inventory& inventory_of(Scene& scene, EntityId holder = {});
const Inventory& inventory_of(const Scene& scene, EntityId holder = {});

/// Event: an item was given, by a pickup, a chest or any other call of `give`.
struct ItemGained {
    std::string item;
    int count = 1;       ///< How many were offered, even if the item's limit left no room for them all.
    EntityId receiver{}; ///< Null if the item was for no one in particular.

    void visit(IVisitor& v);
};

/// Adds items to the receiver's inventory, up to the item's limit, sets the item's flag, and emits `ItemGained`. A
/// count that is already over the limit stays. Throws for an unknown item or a negative count.
void give(Scene& scene, std::string_view item, int count = 1, EntityId receiver = {});
/// Removes items from the holder's inventory. If there are too few, it takes nothing and gives false. Throws for an
/// unknown item or a negative count.
bool take(Scene& scene, std::string_view item, int count = 1, EntityId holder = {});

/// A name with an optional number, as in a shop's stock.
struct NamedCount {
    std::string name{};
    std::optional<int> count{};
};

/// Reads a list as it is typed into a map's property: `potion sword:1`. If the text has a comma, only commas separate
/// the entries, so that names may have spaces. Throws `field: cause` unless each number is from 1 to `most`.
std::vector<NamedCount> parse_counts(std::string_view field, std::string_view text, int most);

/// Adds the built-in items, the inventories and their commands, but no system. The first scene that adds the bundle
/// reads `items.json`, if the game has that file.
class ItemsBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::props
