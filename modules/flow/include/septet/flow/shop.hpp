#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/flow/item_menu.hpp>

#include <map>

namespace septet::flow {

/// Using the entity opens a shop, after any talk that this starts. It gets a `props::Usable` if it has none.
struct Shop {
    /// The items that it sells, each with an optional number that it has in all: `potion sword:1`.
    std::string stock{};
    std::string title = "Shop";
    std::string currency = "coin"; ///< The item that prices count.
    int sell_percent = 50;         ///< Of an item's price, which it pays for one. With 0 it buys nothing.
    /// What its sales are saved under. By default its map and object, or for one that is on no map its title.
    std::string name{};

    void visit(IVisitor& v);
};

/// Session data: how many of each numbered item each shop has sold.
struct ShopSales {
    std::map<std::string, std::map<std::string, int, std::less<>>, std::less<>> by_shop{};

    void visit(IVisitor& v);
};

struct Ware {
    std::string item{};
    std::optional<int> left{}; ///< Empty if it never runs out.
};

/// Throws for an item that is unknown, is listed twice or has no price, and for an unknown currency.
std::vector<Ware> wares_of(const Scene& scene, const Shop& shop);

enum class Trade : std::uint8_t { done, sold_out, too_dear, no_room, not_wanted, not_held };

/// Each trades one item, whole or not at all, with the customer's inventory. They throw as `wares_of` does.
Trade buy(Scene& scene, const Shop& shop, std::string_view item, EntityId customer = {});
Trade sell(Scene& scene, const Shop& shop, std::string_view item, EntityId customer = {});

/// Shows the shop in a state of its own, under which the game stands still, until the customer leaves.
Routine open_shop(Scene& game, Shop shop, EntityId customer = {});

/// Scene component: for a module that knows what an item would change. Each may add to the item's card in a shop.
struct ItemAdvice {
    std::vector<std::function<void(Scene& game, Card& card)>> all{};
};

/// Hears props::Used, and opens the thing's Shop. Gather: checks each new Shop.
class ShopSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
};

/// Shops and the command `open-shop`, with `props::ItemsBundle`. It serves any genre, in 2D or 3D.
class ShopBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow
