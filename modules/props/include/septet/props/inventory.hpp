#pragma once

#include <septet/engine/scene/entity_id.hpp>

#include <map>
#include <string>
#include <vector>

namespace septet {
class IVisitor;
class Scene;
} // namespace septet

namespace septet::props {

/// A kind of thing that can be had.
struct Item {
    std::string title{};       ///< For players. Empty is its name.
    std::string description{}; ///< For players, when they find it.
    int limit = 999;           ///< The most that can be held. With 0 it takes effect and is not kept, like a heart.
    std::string flag{};        ///< Set in `Flags` when it is gained.

    // What a genre's bundle makes of it.
    std::string icon{};     ///< The name of its picture. Empty is its name.
    bool counted = false;   ///< Its count is always on screen.
    float heals = 0;        ///< Health that it restores when it is gained.
    float extra_health = 0; ///< How much it raises the maximum.
    std::string tool{};     ///< The prefab that using it spawns.
    std::string ammo{};     ///< The item of which each use takes one.

    void visit(IVisitor& v);
};

/// Scene component: the items that there are, by name.
class Items {
public:
    /// Adds or replaces.
    void define(std::string_view name, Item item);
    /// Null if there is none.
    const Item* find(std::string_view name) const;
    /// Throws if there is none, naming the nearest.
    const Item& at(std::string_view name) const;

    /// Sorted.
    std::vector<std::string> names() const;

    /// Each item is a field, so reading lays values over the items as `load_items` does.
    void visit(IVisitor& v);

private:
    std::map<std::string, Item, std::less<>> items_;
};

/// Defines the items of a JSON file, `{"key": {"title": "Small key"}}`. Those that are known keep the fields that it
/// leaves out. Throws `file:line: cause`, and then changes nothing.
void load_items(Scene& scene, std::string_view path);

/// Session data: what the players have. They share it.
struct Inventory {
    std::map<std::string, int, std::less<>> counts{}; ///< Only those above zero.

    int count(std::string_view item) const;
    void visit(IVisitor& v);
};

/// Event: from `give`. `count` is what was offered, also if not all of it had room.
struct ItemGained {
    std::string item;
    int count = 1;
    EntityId receiver{}; ///< Null if it was for no one in particular.

    void visit(IVisitor& v);
};

/// Adds to the inventory, up to the item's limit, and sets its flag. Throws for an unknown item or a negative count.
void give(Scene& scene, std::string_view item, int count = 1, EntityId receiver = {});
/// False, and takes nothing, if there are too few. Throws for an unknown item or a negative count.
bool take(Scene& scene, std::string_view item, int count = 1);

} // namespace septet::props
