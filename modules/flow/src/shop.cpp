#include <septet/flow/shop.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/feedback/cues.hpp>
#include <septet/feedback/feedback_bundle.hpp>
#include <septet/flow/hud.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/usable.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/ui/languages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::flow {
namespace {

constexpr int largest_stock = 1'000'000;

/// On a `Shop` whose stock has been checked.
struct CheckedShop {};

/// Scene component: so that two players who ask at once get one shop.
struct Shopping {
    RoutineHandle routine{};
};

struct Visit {
    Scene* game;
    Shop shop;
    EntityId customer;
    std::optional<int> player;

    int held(std::string_view item) const { return props::inventory_of(std::as_const(*game), customer).count(item); }
};

const std::string& sales_name(const Shop& shop) {
    return shop.name.empty() ? shop.title : shop.name;
}

/// What the shop pays for one. Zero if it does not want it.
int offer_for(const Scene& scene, const Shop& shop, std::string_view name) {
    const props::Item* item = scene.singleton<props::Items>().find(name);
    if (item == nullptr || name == shop.currency) return 0;
    return static_cast<int>(std::int64_t{item->price} * std::clamp(shop.sell_percent, 0, 100) / 100);
}

bool has_room(Scene& scene, std::string_view item, int count, EntityId holder) {
    const int limit = scene.singleton<props::Items>().at(item).limit;
    return limit == 0 || count <= limit - props::inventory_of(scene, holder).count(item);
}

Card card_of(const Visit& visit, const std::string& name, std::optional<int> left = {}) {
    Scene& game = *visit.game;
    const props::Item& item = game.singleton<props::Items>().at(name);
    Card card{.item = name};
    const auto add_row = [&](std::string_view label, std::string value) {
        card.rows.emplace_back("{muted}" + ui::translate(game, label), std::move(value));
    };
    if (item.extra_health > 0) {
        add_row("Most health", fmt::format("{:+}", item.extra_health));
    } else if (item.heals > 0) {
        add_row("Health", fmt::format("{:+}", item.heals));
    }
    for (const auto& advise : game.singleton<ItemAdvice>().all) advise(game, card);
    if (item.limit > 0) add_row("Owned", std::to_string(visit.held(name)));
    if (left) add_row("In stock", std::to_string(*left));
    return card;
}

void tell_of(Scene& screen, ItemMenu& shown, Trade trade) {
    constexpr std::array messages{"Thank you!",        "Sold out.",          "You cannot afford that.",
                                  "You have no room.", "I do not buy that.", "You have none."};
    shown.message = messages[static_cast<std::size_t>(trade)];
    screen.emit(feedback::PlayCue{trade == Trade::done ? "coin" : "locked"});
}

Routine buy_menu(Scene& screen, const Visit& visit) {
    ItemMenu shown;
    shown.menu.title = "Buy";
    shown.menu.player = visit.player;
    while (true) {
        const std::vector<Ware> wares = wares_of(*visit.game, visit.shop);
        shown.clear();
        // Greyed but not disabled, so that their cards can be read.
        for (const Ware& ware : wares) {
            const int price = visit.game->singleton<props::Items>().at(ware.item).price;
            const std::string ink = ware.left == 0 || price > visit.held(visit.shop.currency) ? "{muted}" : "";
            shown.add({ink + item_label(screen, ware.item), true, ink + (ware.left == 0 ? "-" : std::to_string(price))},
                      card_of(visit, ware.item, ware.left));
        }
        const int chosen = co_await item_menu(screen, *visit.game, shown);
        if (chosen == ui::cancelled) co_return;
        tell_of(screen, shown,
                buy(*visit.game, visit.shop, wares[static_cast<std::size_t>(chosen)].item, visit.customer));
    }
}

Routine sell_menu(Scene& screen, const Visit& visit) {
    std::vector<std::string> items;
    for (const auto& held : props::inventory_of(*visit.game, visit.customer).counts) {
        if (offer_for(*visit.game, visit.shop, held.first) > 0) items.push_back(held.first);
    }
    ItemMenu shown;
    shown.menu.title = "Sell";
    shown.menu.player = visit.player;
    if (items.empty()) shown.message = "You have nothing that I buy.";
    while (true) {
        shown.clear();
        // What has run out keeps its line, so that one press too many sells nothing else.
        for (const std::string& item : items) {
            const std::string ink = visit.held(item) > 0 ? "" : "{muted}";
            shown.add({ink + item_label(screen, item), true, ink + std::to_string(offer_for(screen, visit.shop, item))},
                      card_of(visit, item));
        }
        const int chosen = co_await item_menu(screen, *visit.game, shown);
        if (chosen == ui::cancelled) co_return;
        tell_of(screen, shown, sell(*visit.game, visit.shop, items[static_cast<std::size_t>(chosen)], visit.customer));
    }
}

void draw_purse(const Visit& visit, const Scene& screen, RenderContext& context) {
    ui::Painter paint(screen, context, {.layer = ui::menu_layer + 1, .space = Space::screen});
    const float unit = ui::unit_of(screen);
    const Rect bar{{1, 1}, {paint.screen().size.x - 2, 22 * unit}};
    paint.panel(bar);
    paint.text(ui::translate(screen, visit.shop.title), {bar.left() + 8 * unit, bar.center().y + 1},
               {.anchor = ui::Anchor::left, .color = paint.theme().accent});
    const Rect number = paint.text(std::to_string(visit.held(visit.shop.currency)),
                                   {bar.right() - 8 * unit, bar.center().y + 1}, {.anchor = ui::Anchor::right});
    draw_item(*visit.game, paint, visit.shop.currency, {number.left() - 9 * unit, bar.center().y});
}

Routine serve(Scene& screen, const Visit& visit) {
    screen.singleton<Screen>().size = visit.game->singleton<Screen>().size;
    screen.singleton<Screen>().scaling = visit.game->singleton<Screen>().scaling;
    screen.add_bundle<feedback::FeedbackBundle>();
    screen.add_system("Purse", Pass::render,
                      [&visit](const Scene& in, RenderContext& context) { draw_purse(visit, in, context); });
    if (visit.shop.sell_percent <= 0) {
        co_await buy_menu(screen, visit);
        co_return;
    }
    ItemMenu shown;
    shown.menu.player = visit.player;
    shown.add({"Buy", !wares_of(*visit.game, visit.shop).empty()});
    shown.add({"Sell"});
    while (true) {
        const int chosen = co_await item_menu(screen, *visit.game, shown);
        if (chosen == ui::cancelled) co_return;
        Routine trading = chosen == 0 ? buy_menu(screen, visit) : sell_menu(screen, visit);
        co_await trading;
    }
}

Routine open_after_talk(Scene& scene, const Shop& shop, EntityId customer) {
    co_await next_frame();
    co_await until([&scene] { return !story::busy(scene); });
    Routine shopping = open_shop(scene, shop, customer);
    co_await shopping;
}

} // namespace

void Shop::visit(IVisitor& v) {
    v.field("stock", stock);
    v.field("title", title);
    v.field("currency", currency);
    v.field("sell_percent", sell_percent, {.min = 0, .max = 100});
    v.field("name", name);
}

void ShopSales::visit(IVisitor& v) {
    v.value(by_shop);
}

std::vector<Ware> wares_of(const Scene& scene, const Shop& shop) {
    const auto& items = scene.singleton<props::Items>();
    items.at(shop.currency);
    const auto& sales = scene.session<ShopSales>().by_shop;
    const auto sold = sales.find(sales_name(shop));
    std::vector<Ware> wares;
    for (const props::NamedCount& listed : props::parse_counts("stock", shop.stock, largest_stock)) {
        if (items.at(listed.name).price <= 0)
            throw Error(fmt::format("stock: \"{}\" has no price; give it one in items.json", listed.name));
        if (std::ranges::find(wares, listed.name, &Ware::item) != wares.end())
            throw Error(fmt::format("stock: \"{}\" is listed twice", listed.name));
        Ware& ware = wares.emplace_back(Ware{listed.name, listed.count});
        if (ware.left && sold != sales.end() && sold->second.contains(ware.item))
            *ware.left -= std::clamp(sold->second.at(ware.item), 0, *ware.left);
    }
    return wares;
}

Trade buy(Scene& scene, const Shop& shop, std::string_view item, EntityId customer) {
    const int price = scene.singleton<props::Items>().at(item).price;
    const std::vector<Ware> wares = wares_of(scene, shop);
    const auto ware = std::ranges::find(wares, item, &Ware::item);
    if (ware == wares.end() || ware->left == 0) return Trade::sold_out;
    if (!has_room(scene, item, 1, customer)) return Trade::no_room;
    if (!props::take(scene, shop.currency, price, customer)) return Trade::too_dear;
    props::give(scene, item, 1, customer);
    if (ware->left) ++scene.session<ShopSales>().by_shop[sales_name(shop)][ware->item];
    return Trade::done;
}

Trade sell(Scene& scene, const Shop& shop, std::string_view item, EntityId customer) {
    scene.singleton<props::Items>().at(item);
    const int offer = offer_for(scene, shop, item);
    if (offer <= 0) return Trade::not_wanted;
    if (!has_room(scene, shop.currency, offer, customer)) return Trade::no_room;
    if (!props::take(scene, item, 1, customer)) return Trade::not_held;
    props::give(scene, shop.currency, offer, customer);
    return Trade::done;
}

Routine open_shop(Scene& game, Shop shop, EntityId customer) {
    wares_of(game, shop);
    const auto* player = game.find<Player>(customer);
    const StateSetup setup = [visit = Visit{&game, std::move(shop), customer,
                                            player != nullptr ? std::optional(player->index) : std::nullopt}](
                                 Scene& screen) { return serve(screen, visit); };
    StateHandle shopping = game.states().push(setup);
    co_await shopping;
}

void ShopSystem::init(Scene& scene) {
    scene.on<props::Used>([&scene](const props::Used& used) {
        RoutineHandle& routine = scene.singleton<Shopping>().routine;
        if (scene.find<Shop>(used.thing) == nullptr || routine.running()) return;
        Shop shop = *scene.find<Shop>(used.thing);
        if (const auto* origin = scene.find<Origin>(used.thing); origin != nullptr && shop.name.empty())
            shop.name = fmt::format("{}#{}", origin->map, origin->object);
        routine = scene.start([&scene, shop, customer = used.user] { return open_after_talk(scene, shop, customer); });
    });
}

void ShopSystem::gather(Scene& scene) {
    scene.each<const Shop, Without<CheckedShop>>([&](Entity& entity, const Shop& shop) {
        entity.add<CheckedShop>();
        entity.get_or_add<props::Usable>({.prompt = "Shop"});
        try {
            wares_of(scene, shop);
        } catch (const Error& error) {
            const auto* origin = entity.find<Origin>();
            const std::string place =
                origin != nullptr ? fmt::format("{}: object {}: ", origin->map, origin->object) : "";
            throw Error(fmt::format("{}Shop: {}", place, error.what()));
        }
    });
}

void ShopBundle::register_components(Scene& scene) {
    scene.register_component<Shop>("Shop");
    scene.register_component<ShopSales>("ShopSales");
    /// (open-shop STOCK [CUSTOMER]): Opens a shop that has no entity. STOCK is a text such as `"potion sword:1"`, or a
    /// map with the fields of `Shop`. CUSTOMER is the entity that pays, from its own inventory if it has one; by
    /// default the shared inventory pays.
    scene.singleton<Commands>().add("open-shop", [](Scene& game, const Value& given, std::optional<EntityId> customer) {
        return open_shop(game, given.is_string() ? Shop{given.as_string()} : from_value<Shop>(given, {.name = "Shop"}),
                         customer.value_or(EntityId{}));
    });
}

void ShopBundle::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_bundle<props::ItemsBundle>();
    scene.add_system<ShopSystem>();
}

} // namespace septet::flow
