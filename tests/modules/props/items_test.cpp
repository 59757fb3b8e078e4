#include "cellar.hpp"

namespace septet::props {

TEST_CASE_METHOD(Cellar, "the inventory keeps to limits, and takes all or nothing") {
    give(scene, "coin", 7);
    give(scene, "coin", INT32_MAX);
    CHECK(held("coin") == 10);
    CHECK_FALSE(take(scene, "coin", 11));
    CHECK(take(scene, "coin", 10));
    CHECK(scene.session<Inventory>().counts.empty());
    CHECK_THAT(error_of([&] { give(scene, "coyn"); }), mentions("no item \"coyn\"; did you mean \"coin\"?"));
    CHECK_THAT(error_of([&] { take(scene, "coin", -1); }), mentions("negative"));
}

TEST_CASE_METHOD(Cellar, "scripts give, count and take items") {
    call_command(scene, "give", {}, {"key", 2});
    CHECK(flags().is_set("had-key"));
    CHECK(call_command(scene, "has-item?", {}, {"key"}) == Value(true));
    CHECK(call_command(scene, "has-item?", {}, {"key", 3}) == Value(false));
    CHECK(call_command(scene, "take-item", {}, {"key"}) == Value(true));
    CHECK(call_command(scene, "item-count", {}, {"key"}) == Value(1));
    CHECK_THAT(error_of([&] { call_command(scene, "has-item?", {}, {"kye"}); }), mentions("no item"));
}

TEST_CASE("a file of items is laid over the known ones, and a bad one changes nothing") {
    Cellar cellar(test::with_files({{"good.json", R"({"coin": {"title": "Penny"}, "gem": {}})"},
                                    {"field.json", "{\"ruby\": {},\n\"gem\": {\"limt\": 1}}"},
                                    {"ammo.json", R"({"ruby": {"ammo": "dart"}})"},
                                    {"list.json", "[]"}}));
    const auto& items = cellar.scene.singleton<Items>();
    load_items(cellar.scene, "good.json");
    CHECK(items.at("coin").title == "Penny");
    CHECK(items.at("coin").limit == 10);
    CHECK_THAT(error_of([&] { load_items(cellar.scene, "field.json"); }), mentions("field.json:2"));
    CHECK_THAT(error_of([&] { load_items(cellar.scene, "ammo.json"); }), mentions("ruby.ammo: no item \"dart\""));
    CHECK_THAT(error_of([&] { load_items(cellar.scene, "list.json"); }), mentions("list.json: expected an object"));
    CHECK(items.find("ruby") == nullptr);
    CHECK(items.place_of("coin", "title") == "good.json:1: coin.title");
    CHECK(items.place_of("coin", "limit") == "item \"coin\": limit");
}

TEST_CASE("items are the same in every scene, and outlast a new game") {
    const Services services = test::with_files({{"items.json", R"({"gem": {"price": 5}, "ring": {"price": 7},
                                                                   "coin": {"title": "Penny"}})"},
                                                {"hard.json", R"({"coin": {"title": "Groat"}})"}})
                                  .completed();
    const auto set_up = [](Scene& scene) {
        scene.singleton<Items>().define("ring", {.title = "Ring"});
        scene.add_bundle<ItemsBundle>();
    };
    Scene map(services);
    set_up(map);
    map.singleton<Items>().define("gem", {.price = 9});
    load_items(map, "hard.json");
    new_game(map);

    Scene later(services);
    set_up(later);
    const auto& items = later.singleton<Items>();
    CHECK(items.at("gem").price == 9);
    CHECK(items.at("coin").title == "Groat");
    CHECK((items.at("ring").price == 7 && items.at("ring").title == "Ring"));
}

TEST_CASE("a preset's item lies under the fields of every file, in either order") {
    Scene scene(
        test::with_files({{"items.json", R"({"bow": {"price": 5}})"}, {"more.json", R"({"bow": {"slot": "hand"}})"}}));
    scene.add_bundle<ItemsBundle>();
    load_items(scene, "more.json");
    scene.singleton<Items>().define("bow", {.limit = 1, .price = 2}, DefinedBy::preset);
    scene.singleton<Items>().define("bow", {.limit = 3}, DefinedBy::preset);
    const Item& bow = scene.singleton<Items>().at("bow");
    CHECK((bow.limit == 1 && bow.price == 5 && bow.slot == "hand"));
}

TEST_CASE("items.json names its faults, and reloads in a later scene than the one that read it") {
    Scene bad(test::with_files({{"items.json", "{\"gem\": {\n\"price\": -1}}"}}));
    CHECK_THAT(error_of([&] { bad.add_bundle<ItemsBundle>(); }), mentions("items.json:2: gem.price"));

    const Services services = test::with_files({{"items.json", R"({"gem": {"price": 5}})"}}).completed();
    Scene(services).add_bundle<ItemsBundle>();
    Scene scene(services);
    scene.add_bundle<ItemsBundle>();
    scene.assets().files().write("items.json", R"({"gem": {"price": 60}})");
    for (int tries = 0; tries < 5; ++tries) scene.assets().reload_changed();
    CHECK(scene.singleton<Items>().at("gem").price == 60);
}

TEST_CASE("a typed list is divided by blanks, or by commas if it has any") {
    const auto read = [](std::string_view text) {
        std::string all;
        for (const NamedCount& named : parse_counts("stock", text, 9))
            all += "[" + named.name + "=" + std::to_string(named.count.value_or(0)) + "]";
        return all;
    };
    CHECK(read(" potion\n sword:2 ") == "[potion=0][sword=2]");
    CHECK(read("red potion , sword : 2,") == "[red potion=0][sword=2]");
    CHECK(read("").empty());
    for (const char* bad : {"sword:", "sword:0", "sword:10", "sword:x"})
        CHECK_THAT(error_of([&] { read(bad); }), mentions("stock: \"sword:"));
}

TEST_CASE_METHOD(Cellar, "a gift takes away nothing that is over the limit") {
    scene.session<Inventory>().counts["coin"] = 12;
    give(scene, "coin");
    CHECK(held("coin") == 12);
}

TEST_CASE("a player's own inventory is apart from the shared one, and is saved") {
    Cellar cellar({.saves = std::make_shared<MemoryFilesystem>()});
    Scene& scene = cellar.scene;
    Entity& loner = cellar.hero();
    loner.add<OwnInventory>();
    CHECK_THAT(error_of([&] { give(scene, "coin", 1, loner.id()); }), mentions("add a Player"));
    loner.add<Player>({1});
    scene.spawn(loner.position).add<Pickup>({.item = "coin", .count = 3});
    give(scene, "key");
    step(scene, 2);
    CHECK(cellar.held("coin") == 0);
    CHECK_FALSE(take(scene, "key", 1, loner.id()));

    save_game(scene, "slot");
    new_game(scene);
    CHECK(inventory_of(scene, loner.id()).counts.empty());
    REQUIRE(load_game(scene, "slot"));
    CHECK(call_command(scene, "item-count", {}, {"coin", to_value(loner.id())}) == Value(3));
    CHECK(cellar.held("key") == 1);
}

TEST_CASE_METHOD(Cellar, "two players who touch one coin on one step get one coin") {
    hero({-4, 0});
    const Entity& nearer = hero({3, 0});
    scene.spawn().add<Pickup>({.item = "coin", .wait = 0.1F});
    const auto& picked = record<PickedUp>();
    step(scene, 3);
    CHECK(held("coin") == 0);
    step(scene, 10);
    CHECK(held("coin") == 1);
    REQUIRE(picked.size() == 1);
    CHECK(picked[0].collector == nearer.id());
}

TEST_CASE_METHOD(Cellar, "a user's target is the nearest enabled thing in front and in reach") {
    Entity& who = hero();
    const Entity& behind = thing(-1);
    Entity& ahead = thing(1);
    thing(2);
    scene.step();
    CHECK(who.get<User>().target == ahead.id());
    ahead.disable<Usable>();
    scene.step();
    CHECK(who.get<User>().target == EntityId{});
    who.get<Facing>().direction = {-1, 0};
    scene.step();
    CHECK(who.get<User>().target == behind.id());
}

TEST_CASE_METHOD(Cellar, "a chest gives once, also to two players at once, and may need a key") {
    Entity& first = hero();
    Entity& second = hero();
    Entity& chest = thing(1);
    chest.add<Chest>({.item = "coin", .count = 3, .key = "key"});
    const auto& locked = record<Locked>();
    interact(first);
    CHECK(locked.size() == 1);
    give(scene, "key", 2);
    second.get<Intent>().interact.set(true);
    interact(first);
    CHECK(held("coin") == 3);
    CHECK(held("key") == 1);
    CHECK_FALSE(chest.has<Usable>());
}

} // namespace septet::props
