#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/flow/item_menu.hpp>

#include <map>

namespace septet::flow {

/// A shop that opens when a player uses the entity, after any dialogue that the use starts. The entity gets a
/// `props::Usable` if it has none.
struct Shop {
    /// The items for sale, such as `potion sword:1`. A number after a colon limits how many the shop ever sells.
    /// Separate the items with commas if a name has spaces.
    std::string stock{};
    std::string title = "Shop";    ///< Shown at the top of the shop's screen.
    std::string currency = "coin"; ///< The item that is used as money.
    /// The percentage of an item's price that the shop pays for the item. With 0 the shop buys nothing.
    int sell_percent = 50;
    /// The name that the shop's sales are saved under. Shops of one name share their limited stock. By default it is
    /// made from the shop's map and object, or for a shop on no map, it is the title.
    std::string name{};

    void visit(IVisitor& v);
};

/// Session data: how much of its limited stock each shop has sold.
struct ShopSales {
    /// The number sold, by the shop's name and then by item.
    std::map<std::string, std::map<std::string, int, std::less<>>, std::less<>> by_shop{};

    void visit(IVisitor& v);
};

struct Ware {
    std::string item{};
    std::optional<int> left{}; ///< How many are in stock. Empty if the stock is unlimited.
};

/// The shop's items, with how many of each are left. Throws for an item that is unknown, is listed twice or has no
/// price, and for an unknown currency.
std::vector<Ware> wares_of(const Scene& scene, const Shop& shop);

enum class Trade : std::uint8_t { done, sold_out, too_dear, no_room, not_wanted, not_held };

/// The customer buys or sells one item, with no menu. Unless the result is `Trade::done`, nothing changes. Both throw
/// for an unknown item, and `buy` also as `wares_of` does.
Trade buy(Scene& scene, const Shop& shop, std::string_view item, EntityId customer = {});
Trade sell(Scene& scene, const Shop& shop, std::string_view item, EntityId customer = {});

/// Shows the shop until the customer leaves. The shop is pushed as a state, which stops the game.
Routine open_shop(Scene& game, Shop shop, EntityId customer = {});

/// Scene component: lets a module add to an item's card in a shop, such as the stats that the item would change.
struct ItemAdvice {
    /// Each function is called for each card, and may add text or rows to it.
    std::vector<std::function<void(Scene& game, Card& card)>> all{};
};

/// Opens an entity's Shop when the entity is Used. Gather: checks the stock of each new Shop, and gives the entity a
/// Usable.
class ShopSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
};

/// Shops and the command `open-shop`. It adds `props::ItemsBundle`, and works in any genre, in 2D or 3D.
class ShopBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow
