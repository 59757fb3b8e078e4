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
    CHECK(items.names() == std::vector<std::string>{"coin", "gem", "key"});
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
