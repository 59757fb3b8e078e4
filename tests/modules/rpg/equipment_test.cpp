#include "journey.hpp"

#include <set>

namespace septet::rpg::test {
using namespace septet::test;
namespace {

std::string error_in_items(const std::string& items, const std::string& rules = plain_rules) {
    Scene scene(with_files({{"items.json", items}, {"rules.json", rules}}));
    return error_of([&] {
        scene.add_bundle<RpgBundle>("rules.json");
        scene.step();
    });
}

} // namespace

TEST_CASE("an item with a slot is equipment, and the rules' own equipment and potions are items") {
    Arena arena;
    Scene& scene = arena.scene;
    scene.singleton<props::Items>().define("sling", {.slot = "weapon", .stats = {{"attack", 2}}, .skills = {"shoot"}});
    scene.singleton<props::Items>().define("sword", {.limit = 1}); // as an adventure has it
    Member orc{.character = "orc", .equipment = {"sword"}};
    CHECK(stats_of(rules_of(scene), orc).attack == 12);
    CHECK(equip(rules_of(scene), orc, "sling") == "sword");
    const Entity& fighter = spawn_fighter(scene, orc);
    CHECK(stats_of(fighter).attack == 10);
    CHECK(skills_of(fighter).back() == "shoot");
    props::give(scene, "mail");
    props::give(scene, "potion");
    CHECK(skills_of(arena.ally("orc")).back() == "potion");
    CHECK_THAT(error_of([&] { equip(rules_of(scene), orc, "coin"); }), mentions("no equipment \"coin\""));
}

TEST_CASE("what an item or loot names in vain is an error with its place") {
    CHECK(error_in_items("{\"axe\": {\"slot\": \"hand\",\n\"stats\": {\"atack\": 1}}}") ==
          "items.json:2: axe.stats: no stat \"atack\"; did you mean \"attack\"?");
    CHECK_THAT(error_in_items(R"({"axe": {"slot": "hand", "skills": ["shot"]}})"),
               mentions("items.json:1: axe.skills: no skill \"shot\""));
    CHECK_THAT(error_in_items(R"({"axe": {"stats": {"attack": 1}}})"), mentions("give it a slot"));
    CHECK_THAT(error_in_items("{}", "{\"characters\": {\"a\": {\"loot\": [\n{\"item\": \"coyn\"}]}}}"),
               mentions("rules.json:2: characters.a.loot: no item \"coyn\"; did you mean \"coin\"?"));
    CHECK_THAT(error_in_items("{}", R"({"party": ["a"]})"), mentions("rules.json:1: party: no character \"a\""));

    Arena arena;
    arena.scene.assets().files().write("more.json", R"({"axe": {"slot": "hand", "stats": {"luck": 1}}})");
    CHECK_THAT(error_of([&] { props::load_items(arena.scene, "more.json"); }), mentions("more.json:1: axe.stats"));
    CHECK(arena.scene.singleton<props::Items>().find("axe") == nullptr);
    arena.scene.singleton<props::Items>().define("axe", {.slot = "hand", .stats = {{"luck", 1}}});
    CHECK_THAT(error_of([&] { arena.scene.step(); }), mentions("item \"axe\": stats: no stat \"luck\""));
}

TEST_CASE("the equipment menu puts on, takes off and heals, and that is saved") {
    Journey game;
    props::give(game.map(), "axe");
    props::give(game.map(), "potion", 3);
    game.member().health = 60;
    game.tap({"pause", "down", "confirm", "confirm", "confirm", "confirm"});
    CHECK((game.member().equipment == std::vector<std::string>{"axe"} && game.held("axe") == 0));
    game.tap({"confirm", "confirm"});
    CHECK((game.member().equipment.empty() && game.held("axe") == 1));
    game.tap({"down", "confirm", "confirm", "confirm"});
    CHECK((game.member().health == 100 && game.held("potion") == 1));
    game.tap({"up", "confirm", "confirm", "cancel", "cancel", "cancel"});
    REQUIRE(game.states.size() == 1);
    CHECK(game.hearts() == 2.5F); // 100 of 120
    game.save_and_continue();
    CHECK((game.member().equipment == std::vector<std::string>{"axe"} && game.held("potion") == 1));
}

TEST_CASE("no buttons or clicks in the equipment menu lose or double anything") {
    Journey game;
    const std::map<std::string, int> owned{{"axe", 2}, {"sword", 1}, {"bow", 1}, {"mail", 1}};
    game.member().equipment = {"axe"}; // with the one that is held, more than its limit
    party_inventory(game.map()).counts = {{"axe", 1}, {"sword", 1}, {"bow", 1}, {"mail", 1}};
    const std::array actions{"up", "down", "confirm", "confirm", "cancel", "click"};
    Random random(2);
    NullRenderer renderer;
    std::set<std::vector<std::string>> outfits;
    for (int press = 0; press < 500; ++press) {
        if (game.states.size() == 1) {
            game.map().start([&]() -> Routine { co_await run_command(game.map(), "open-equipment"); });
            game.wait(3);
        }
        game.map().input().feed(device::MouseMoved{random.point_in({{0, 20}, {120, 90}})});
        game.tap({random.pick(actions)});
        if (press % 10 == 0) game.states.render(renderer);
        std::map<std::string, int> found(party_inventory(game.map()).counts.begin(),
                                         party_inventory(game.map()).counts.end());
        for (const std::size_t place : {0U, 1U}) {
            for (const std::string& item : game.member(place).equipment) ++found[item];
            outfits.insert(game.member(place).equipment);
        }
        REQUIRE(found == owned);
    }
    CHECK(outfits.size() > 4);
}

TEST_CASE("a potion does not raise the fallen, and is not wasted on them") {
    Journey game;
    props::give(game.map(), "potion");
    game.member(1).health = 0;
    CHECK_FALSE(use_item(game.map(), 1, "potion"));
    CHECK(game.held("potion") == 1);
    CHECK_THAT(error_of([&] { use_item(game.map(), 2, "potion"); }), mentions("none at place 2"));
}

TEST_CASE("scripts enlist and outfit members") {
    Journey game;
    call_command(game.map(), "join-party", {}, {"archer", 4});
    CHECK(call_command(game.map(), "wear-item", {}, {"bow", 2}) == Value(false));
    props::give(game.map(), "bow");
    CHECK(call_command(game.map(), "wear-item", {}, {"bow", 2}) == Value(true));
    CHECK((game.member(2).level == 4 && game.member(2).equipment == std::vector<std::string>{"bow"}));
}

} // namespace septet::rpg::test
