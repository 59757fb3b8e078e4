#include <support/test.hpp>

#include <septet/flow.hpp>

namespace septet::flow {
namespace {

using test::error_of;
using test::mentions;

/// A scene with nothing but shops, and a customer who has 25 coins.
struct Market {
    Market() : states({.saves = std::make_shared<MemoryFilesystem>()}) {
        states.push([](Scene& made) {
            made.add_bundle<ShopBundle>();
            auto& items = made.singleton<props::Items>();
            items.define("tonic", {.limit = 2, .price = 4});
            items.define("helm", {.price = 11});
            items.define("shell", {.limit = 6});
            props::give(made, "coin", 25);
        });
    }

    Scene& scene() const { return *states.top_scene(); }
    int held(std::string_view item) const { return scene().session<props::Inventory>().count(item); }
    void wait() {
        for (int i = 0; i < 5; ++i) states.step();
    }
    void tap(std::initializer_list<const char*> actions) {
        for (const char* action : actions) {
            scene().input().press(action);
            states.step();
            scene().input().release(action);
            wait();
        }
    }

    StateStack states;
    Shop shop{"tonic helm:1"};
};

TEST_CASE_METHOD(Market, "a trade is made whole or not at all") {
    CHECK(buy(scene(), shop, "tonic") == Trade::done);
    CHECK(buy(scene(), shop, "tonic") == Trade::done);
    CHECK(buy(scene(), shop, "tonic") == Trade::no_room);
    CHECK(buy(scene(), shop, "helm") == Trade::done);
    CHECK(buy(scene(), shop, "helm") == Trade::sold_out);
    CHECK(buy(scene(), {.stock = "helm", .title = "Smith"}, "helm") == Trade::too_dear);
    CHECK((held("coin") == 6 && held("tonic") == 2 && held("helm") == 1));

    CHECK(sell(scene(), shop, "shell") == Trade::not_wanted);
    CHECK(sell(scene(), shop, "helm") == Trade::done);
    CHECK(sell(scene(), shop, "helm") == Trade::not_held);
    CHECK(held("coin") == 11);
    const Shop beach{.currency = "shell", .sell_percent = 100};
    CHECK(sell(scene(), beach, "tonic") == Trade::done);
    CHECK(sell(scene(), beach, "tonic") == Trade::no_room);
    CHECK((held("shell") == 4 && held("tonic") == 1));
}

TEST_CASE_METHOD(Market, "what a shop has sold is saved") {
    buy(scene(), shop, "helm");
    save_game(scene(), "slot");
    new_game(scene());
    CHECK(wares_of(scene(), shop)[1].left == 1);
    REQUIRE(load_game(scene(), "slot"));
    CHECK(wares_of(scene(), shop)[1].left == 0);
}

TEST_CASE_METHOD(Market, "using a shop opens it once, for the user's own inventory") {
    Entity& customer = scene().spawn();
    customer.add<Player>();
    customer.add<props::OwnInventory>();
    props::give(scene(), "coin", 12, customer.id());
    Entity& keeper = scene().spawn();
    keeper.add(shop);
    for (int twice = 0; twice < 2; ++twice) scene().emit(props::Used{customer.id(), keeper.id()});
    wait();
    REQUIRE(states.size() == 2);
    const auto& own = props::inventory_of(scene(), customer.id()).counts;
    tap({"confirm", "confirm", "confirm", "down", "confirm"});
    CHECK((own.at("coin") == 4 && own.at("tonic") == 2 && !own.contains("helm")));
    NullRenderer renderer;
    states.render(renderer);
    tap({"cancel", "down", "confirm", "confirm", "confirm", "confirm", "cancel", "cancel"});
    CHECK((own.at("coin") == 8 && own.size() == 1 && held("coin") == 25));
    CHECK(states.size() == 1);
}

TEST_CASE_METHOD(Market, "a script's shop is used with the mouse alone") {
    const Value::List arguments{Value::Object{{"stock", "helm"}, {"sell_percent", 0}}};
    scene().start([&]() -> Routine { co_await run_command(scene(), "open-shop", {}, arguments); });
    wait();
    ItemMenu same;
    same.menu.title = "Buy";
    same.menu.items = {{"helm"}, {"Back"}};
    for (const int line : {0, 1}) {
        scene().input().feed(device::MouseMoved{ui::item_box(scene(), same.menu, line).center()});
        tap({"click"});
    }
    CHECK((held("helm") == 1 && states.size() == 1));
}

TEST_CASE_METHOD(Market, "a bad shop names its place and its cause") {
    const auto fault = [&](const Shop& bad) { return error_of([&] { wares_of(scene(), bad); }); };
    CHECK_THAT(fault({"shell"}), mentions("\"shell\" has no price"));
    CHECK_THAT(fault({"helm helm:2"}), mentions("listed twice"));
    CHECK_THAT(fault({.currency = "coyn"}), mentions("did you mean \"coin\"?"));
    Entity& keeper = scene().spawn();
    keeper.add<Origin>({"town.tmx", "4"});
    keeper.add<Shop>({"tonik"});
    CHECK_THAT(error_of([&] { wait(); }), mentions("town.tmx: object 4: Shop: no item \"tonik\""));
}

} // namespace
} // namespace septet::flow
