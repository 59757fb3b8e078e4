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

/// A kind of thing that can be had.
struct Item {
    static constexpr std::string_view noun = "item";

    std::string title{};       ///< For players. Empty is its name.
    std::string description{}; ///< For players, when they find it.
    int limit = 999;           ///< The most that can be held. With 0 it takes effect and is not kept, like a heart.
    std::string flag{};        ///< Set in `Flags` when it is gained.

    std::string icon{};     ///< The name of its picture. Empty is its name.
    bool counted = false;   ///< Its count is always on screen.
    float heals = 0;        ///< Health that it restores when it is gained.
    float extra_health = 0; ///< How much it raises the maximum.
    std::string tool{};     ///< The prefab that using it spawns.
    std::string ammo{};     ///< The item of which each use takes one.

    int price = 0;                                   ///< What a shop asks. With 0 no shop buys it.
    std::string slot{};                              ///< Where it is worn, by any name. Empty if it is no equipment.
    std::map<std::string, int, std::less<>> stats{}; ///< What wearing it adds.
    std::vector<std::string> skills{};               ///< What wearing it teaches.

    void visit(IVisitor& v);
};

/// The game's items, by name: `scene.singleton<Items>()` is the same in every scene. `coin`, `key`, `heart`,
/// `heart_container`, `arrow` and `bomb` are built in.
class Items : public Catalog<Item> {
public:
    static constexpr bool game_wide = true;
    static constexpr Storage storage = Storage::transient;

    /// As `Catalog::lay_over`, and notes where each field stands.
    void lay_over(const Value& file, std::string_view path);
    /// The start of an error about one of its fields: `items.json:3: sword.stats`, or `item "sword": stats`.
    std::string place_of(std::string_view item, std::string_view field) const;

private:
    std::map<std::string, std::string> places_; ///< By `item.field`.
};

/// Scene component: for a module that gives meaning to more of an item's fields. `load_items` gives each check the
/// items as they would be, and changes nothing if one throws.
struct ItemChecks {
    std::vector<std::function<void(const Scene& scene, const Items& items)>> all{};
};

/// Lays a JSON file, `{"key": {"title": "Small key"}}`, over the items. Those that are known keep the fields that it
/// leaves out. Throws `file:line: cause`, and then changes nothing.
void load_items(Scene& scene, std::string_view path);

/// Session data: what the players share.
struct Inventory {
    std::map<std::string, int, std::less<>> counts{}; ///< Only those above zero.

    int count(std::string_view item) const;
    void visit(IVisitor& v);
};

/// A `Player` with this keeps what it gains to itself, and spends only that.
struct OwnInventory {};

/// Session data: the inventories of the players who have their own, by `Player::index` as text.
struct PlayerInventories {
    std::map<std::string, Inventory, std::less<>> by_player{};

    void visit(IVisitor& v);
};

/// The holder's own inventory, or else the shared one.
Inventory& inventory_of(Scene& scene, EntityId holder = {});
const Inventory& inventory_of(const Scene& scene, EntityId holder = {});

/// Event: from `give`. `count` is what was offered, also if not all of it had room.
struct ItemGained {
    std::string item;
    int count = 1;
    EntityId receiver{}; ///< Null if it was for no one in particular.

    void visit(IVisitor& v);
};

/// Adds to the receiver's inventory, up to the item's limit, and sets its flag. What is over the limit already stays.
/// Throws for an unknown item or a negative count.
void give(Scene& scene, std::string_view item, int count = 1, EntityId receiver = {});
/// From the holder's inventory. False, and takes nothing, if there are too few. Throws for an unknown item or a
/// negative count.
bool take(Scene& scene, std::string_view item, int count = 1, EntityId holder = {});

/// A name with an optional number, as in a shop's stock.
struct NamedCount {
    std::string name{};
    std::optional<int> count{};
};

/// Reads a list as it is typed into a map's property: `potion sword:1`. With any comma, only commas divide it, so that
/// names may have spaces. Throws `field: cause` unless each number is from 1 to `most`.
std::vector<NamedCount> parse_counts(std::string_view field, std::string_view text, int most);

/// The built-in items, the inventories and their commands. The first scene to add it reads `items.json`, if the game
/// has one. It has no system.
class ItemsBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::props
