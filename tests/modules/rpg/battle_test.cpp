#include "arena.hpp"

namespace septet::rpg::test {
using namespace septet::test;

TEST_CASE("turns come as the order foretold, twice as often at twice the speed") {
    Arena arena;
    const EntityId hero = arena.ally("hero").id();
    const EntityId orc = arena.foe("orc").id();
    affect(arena.scene, {.target = orc, .status = "haste"});
    const std::vector<EntityId> foretold = turn_order(arena.scene, 6);
    CHECK(foretold == std::vector{orc, hero, orc, orc, hero, orc});
    arena.start_ordered();
    for (const EntityId expected : foretold) {
        CHECK(arena.state().active == expected);
        CHECK(turn_order(arena.scene, 3).front() == expected);
        arena.order({});
    }
}

TEST_CASE("a blow lands only when nothing holds the battle any more") {
    Arena arena;
    Scene& scene = arena.scene;
    arena.ally("hero");
    Entity& orc = arena.foe("orc");
    bool landed = false;
    RoutineHandle second;
    scene.on<SkillUsed>([&](const SkillUsed&) {
        hold(scene, scene.start([&]() -> Routine { co_await until([&] { return landed; }); }));
        hold(scene, second = scene.start([]() -> Routine { co_await delay(1000); }));
    });
    arena.start_ordered();
    arena.use("hit", orc);
    landed = true;
    arena.settle();
    CHECK(health(orc) == 30);
    second.cancel();
    arena.settle();
    CHECK(health(orc) == 22);
    CHECK(arena.state().active == orc.id());
}

TEST_CASE("poison works as each of its turns starts, and sleep costs its turns") {
    Arena arena;
    Entity& hero = arena.ally("hero");
    Entity& orc = arena.foe("orc");
    affect(arena.scene, {.target = hero.id(), .status = "poison"});
    affect(arena.scene, {.target = orc.id(), .status = "asleep"});
    arena.start_ordered();
    for (const int left : {90, 80, 80}) {
        CHECK(arena.state().active == hero.id());
        CHECK(health(hero) == left);
        arena.order({});
    }
    CHECK(arena.state().active == orc.id());
    CHECK(hero.get<Fighter>().statuses.empty());
}

TEST_CASE("a guard of one turn lasts through the enemy's") {
    Arena arena;
    Entity& hero = arena.ally("hero");
    arena.foe("orc");
    arena.start_ordered();
    arena.use("guard", hero);
    arena.use("hit", hero);
    CHECK(health(hero) == 97);
    arena.order({});
    arena.use("hit", hero);
    CHECK(health(hero) == 89);
}

TEST_CASE("an effect reports only the statuses that it gave and cured") {
    Arena arena;
    Entity& imp = arena.foe("imp");
    affect(arena.scene, {.target = imp.id(), .status = "haste"});
    affect(arena.scene, {.target = imp.id(), .status = "poison", .cures = {"asleep", "haste"}});
    arena.scene.step();
    CHECK(arena.effects.at(1).status.empty());
    CHECK(arena.effects.at(1).cures == std::vector<std::string>{"haste"});
    CHECK(imp.get<Fighter>().statuses.empty());
    CHECK_THAT(error_of([&] { affect(arena.scene, {.target = imp.id(), .status = "poisn"}); }),
               mentions("\"poison\"?"));
}

TEST_CASE("in a line-up an area takes in the whole side, and costs its mana once") {
    Arena arena;
    Entity& witch = arena.ally("witch");
    Entity& first = arena.foe("orc");
    Entity& second = arena.foe("orc");
    arena.start_ordered();
    arena.use("blast", first);
    CHECK(std::array{health(first), health(second), health(witch)} == std::array{20, 20, 40});
    CHECK(witch.get<Fighter>().mana == 6);
}

TEST_CASE("on a grid a skill goes by range, sight and area") {
    Arena arena({"..#..", ".....", "....."});
    const Entity& witch = arena.ally("witch", {{0, 0}});
    const Entity& archer = arena.ally("archer", {{1, 1}});
    const EntityId hidden = arena.foe("orc", {{3, 0}}).id();
    const EntityId close = arena.foe("orc", {{1, 2}}).id();
    const EntityId corner = arena.foe("orc", {{0, 1}}).id();
    CHECK(targets_of(witch, "blast", {3, 0}).empty());
    CHECK(targets_of(witch, "blast", {0, 2}) == std::vector{close, corner});
    CHECK(targets_of(archer, "shoot", {1, 2}).empty());
    CHECK(targets_of(archer, "shoot", {3, 0}).empty());
    CHECK(targets_of(archer, "blast", {1, 2}).empty());
    arena.scene.singleton<Grid>().set({2, 0}, {});
    CHECK(targets_of(witch, "blast", {3, 0}) == std::vector{hidden});
}

TEST_CASE("a fighter walks through allies and the fallen, but not through foes") {
    Arena arena({"...."});
    Entity& hero = arena.ally("hero", {{0, 0}});
    arena.ally("witch", {{1, 0}});
    Entity& orc = arena.foe("orc", {{2, 0}});
    CHECK(reach_of(hero).cells().size() == 1);
    health(orc) = 0;
    CHECK(reach_of(hero).cells() == std::vector<glm::ivec2>{{0, 0}, {2, 0}, {3, 0}});
}

TEST_CASE("a turn is one move and one skill, in either order") {
    Arena arena({"....", "...."});
    Entity& hero = arena.ally("hero", {{0, 0}});
    Entity& orc = arena.foe("orc", {{3, 0}});
    arena.start_ordered();
    arena.order({Order::Kind::move, {2, 0}});
    CHECK(hero.position == arena.scene.singleton<Grid>().position_of({2, 0}));
    arena.use("hit", orc);
    arena.use("hit", hero);
    CHECK(arena.state().active == orc.id());
    arena.order({Order::Kind::move, {3, 1}});
    CHECK(arena.state().active == hero.id());
    arena.order({Order::Kind::move, {2, 1}});
    CHECK_THAT(error_of([&] { arena.order({Order::Kind::move, {2, 0}}); }), mentions("cannot move any more"));
}

TEST_CASE("an order against the rules is an error that says why") {
    const auto error_for = [](const Order& given) {
        Arena arena({"......"});
        arena.ally("hero", {{0, 0}});
        arena.foe("orc", {{5, 0}});
        arena.start_ordered();
        return error_of([&] { arena.order(given); });
    };
    CHECK_THAT(error_for({Order::Kind::move, {4, 0}}), mentions("cannot walk to the cell (4, 0)"));
    CHECK_THAT(error_for({Order::Kind::skill, {5, 0}, "hit"}), mentions("works on no one"));
    CHECK_THAT(error_for({Order::Kind::skill, {5, 0}, "blast"}), mentions("lacks the skill"));
    CHECK_THAT(error_for({Order::Kind::flee}), mentions("cannot flee"));
}

TEST_CASE("the fallen are raised, unless someone stands in their cell") {
    Arena arena({"...."});
    Entity& witch = arena.ally("witch", {{0, 0}});
    Entity& hero = arena.ally("hero", {{1, 0}});
    Entity& orc = arena.foe("orc", {{2, 0}});
    affect(arena.scene, {.target = hero.id(), .health = -500});
    CHECK(targets_of(witch, "mend", {1, 0}).empty());
    orc.get<Fighter>().cell = {1, 0};
    CHECK(targets_of(witch, "raise", {1, 0}).empty());
    orc.get<Fighter>().cell = {2, 0};
    arena.start_ordered();
    arena.use("raise", hero);
    CHECK(health(hero) == 10);
}

TEST_CASE("a won battle leaves its wounds, levels and used items in the save") {
    Arena arena;
    Scene& scene = arena.scene;
    scene.session<Party>().members = {{.character = "hero", .health = 20}, {.character = "witch", .health = 0}};
    scene.session<props::Inventory>().counts["potion"] = 1;
    spawn_party(scene);
    Entity& orc = spawn_fighter(scene, {.character = "orc", .level = 2, .health = 5});
    arena.start_ordered();
    arena.use("potion", *scene.find_named("hero"));
    arena.order({});
    arena.use("hit", orc);
    REQUIRE(arena.outcome == Outcome::won);

    save_game(scene, "slot");
    new_game(scene);
    REQUIRE(scene.session<Party>().members.empty());
    REQUIRE(load_game(scene, "slot"));
    const std::vector<Member>& members = scene.session<Party>().members;
    CHECK(members.at(0).level == 3);
    CHECK(members.at(0).experience == 20);
    CHECK(members.at(0).health == 70);
    CHECK(members.at(1).level == 1);
    CHECK(members.at(1).health == 0);
    CHECK(scene.session<props::Inventory>().count("potion") == 0);
}

TEST_CASE("a battle ends by flight, by defeat, or when the game says so") {
    Arena arena;
    Entity& hero = arena.ally("hero");
    arena.foe("orc");
    arena.state().flee_chance = 100;
    arena.start_ordered();
    arena.order({Order::Kind::flee});
    CHECK(arena.outcome == Outcome::fled);

    arena.start_ordered();
    arena.state().outcome = Outcome::won;
    arena.settle();
    CHECK(arena.outcome == Outcome::won);

    arena.start_ordered();
    affect(arena.scene, {.target = hero.id(), .health = -100});
    arena.settle();
    CHECK(arena.outcome == Outcome::lost);
}

TEST_CASE("a second battle at once is refused, but not after the first is cancelled") {
    Arena arena;
    arena.ally("hero");
    arena.foe("orc");
    const RoutineHandle first = arena.start();
    arena.settle();
    arena.start();
    CHECK_THAT(error_of([&] { arena.settle(); }), mentions("running in this scene already"));
    first.cancel();
    CHECK(arena.selection().step == Selection::Step::none);
    arena.start();
    arena.settle();
    CHECK(ui::menu_open(arena.scene));
}

TEST_CASE("fighters may leave and join in any frame of a battle") {
    for (int frame = 0; frame < 60; ++frame) {
        Arena arena({".....", ".....", "....."});
        const std::array leaving{arena.ally("hero", {{0, 0}}).id(), arena.foe("orc", {{3, 0}}).id()};
        spawn_fighter(arena.scene, {.character = "hero", .equipment = {"sword", "mail"}}, Side::party, {{0, 1}});
        arena.foe("imp", {{3, 1}});
        arena.start_thinking();
        step(arena.scene, frame);
        arena.scene.find(leaving.at(frame % 2))->terminate();
        Entity& late = arena.foe("imp", {{4, 2}});
        arena.run_to_end();
        CHECK(arena.outcome == Outcome::won);
        CHECK(health(late) == 0);
    }
}

TEST_CASE("rules that are reloaded in a battle take effect, and what they drop is forgotten") {
    Arena arena;
    Entity& hero = spawn_fighter(arena.scene, {.character = "hero", .equipment = {"sword"}}, Side::party);
    Entity& orc = arena.foe("orc");
    affect(arena.scene, {.target = hero.id(), .status = "haste"});
    arena.start();
    arena.settle();
    arena.tap("confirm");
    REQUIRE(arena.selection().skill == "hit");

    arena.scene.assets().files().write("rules.json", R"({"spread": 0, "skills": {"bite": {}},
        "characters": {"hero": {"stats": {"attack": 17}, "skills": ["bite"]}, "orc": {"stats": {"health": 30}}}})");
    for (int tries = 0; tries < 5; ++tries) arena.scene.assets().reload_changed();
    NullRenderer renderer;
    arena.scene.step(renderer);
    for (const char* action : {"confirm", "cancel", "confirm", "confirm"}) arena.tap(action);
    CHECK(health(orc) == 13);
}

} // namespace septet::rpg::test
