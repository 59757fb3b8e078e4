#include "adventure.hpp"

#include <septet/engine/platform/null.hpp>

#include <set>

namespace septet::topdown {
namespace {

void strike_down(Entity& hero) {
    hero.scene().emit(combat::Damage{.target = hero.id(), .amount = 99, .unavoidable = true});
}

} // namespace

TEST_CASE("an opened chest stays open after leaving, and after loading") {
    const std::string things =
        object("chest", {1, 0}, {{"item", "key"}}) + object("coin", {0, 0}) + object("door", {0, 1}, {{"key", "true"}});
    Services services = test::with_files({{"world.tmx", tmx({"P.", ".."}, things)}, {"cave.tmx", tmx({"P"})}});
    services.saves = std::make_shared<MemoryFilesystem>();
    const auto check_kept = [](Adventure& game) {
        CHECK(game.scene().find_named("chest")->get<props::Chest>().open);
        CHECK(game.scene().find_named("door")->get<props::Door>().open == true);
        CHECK(game.scene().count<props::Pickup>() == 0);
        game.tap("right");
        game.tap("interact");
        CHECK(game.held("key") == 0);
        CHECK(game.held("coin") == 1);
        CHECK(game.health() == 2);
    };
    {
        Adventure game(services);
        game.tap("right");
        game.tap("interact");
        CHECK(game.held("key") == 1);
        game.tap("down");
        game.tap("interact");
        game.scene().emit(combat::Damage{game.hero().id()});
        for (const char* map : {"cave.tmx", "world.tmx"}) {
            maps::travel(game.scene(), {map});
            game.wait(60);
        }
        check_kept(game);
        save_game(game.scene(), "slot");
    }
    Adventure continued(services, [](Scene& scene) { REQUIRE(load_game(scene, "slot")); });
    check_kept(continued);
}

TEST_CASE("what a map names but the game lacks is reported when the map loads") {
    using Row = std::tuple<std::string, Properties, std::string>;
    const auto [type, properties, message] = GENERATE(
        Row{"chest", {{"item", "kye"}}, "no item \"kye\""}, Row{"door", {{"key", "gem"}}, "no item \"gem\""},
        Row{"pickup", {}, "needs the property \"item\""}, Row{"npc", {{"dialogue", "elder"}}, "no dialogue \"elder\""},
        Row{"npc", {{"clip", "dance"}}, "no clip \"dance\""}, Row{"enemy", {{"sprite", "bat"}}, "no sprite \"bat\""},
        Row{"enemy", {{"shoots", "fire"}}, "no prefab \"fire\""}, Row{"enemy", {{"ai", "sneak"}}, "sneak"},
        Row{"pot", {{"drops", "coin:2"}}, "chance from 0 to 1"}, Row{"pot", {{"drops", "gem"}}, "no prefab \"gem\""},
        Row{"room", {{"music", "lost.ogg"}}, "lost.ogg"}, Row{"enemy", {{"health", "-1"}}, "health: -1"});
    const std::string map = tmx({"P."}, object(type, {1, 0}, properties, {1, 1}));
    CHECK_THAT(error_of([&] { const Adventure game(map); }),
               mentions("world.tmx") && mentions("object") && mentions(message));
}

TEST_CASE("an npc says its text and runs its dialogue while the world stands still") {
    const std::string things =
        object("npc", {1, 0}, {{"text", "Hello"}, {"dialogue", "gift"}}) + object("enemy", {3, 1});
    Adventure game(tmx({"P...", "...."}, things), [](Scene& scene) {
        scene.singleton<Commands>().add("gift", [](Scene& world, Self self) {
            props::give(world, "coin");
            world.find(self.id)->terminate();
        });
    });
    game.tap("right");
    game.tap("interact");
    game.wait(2);
    const glm::vec3 enemy = game.scene().find_named("enemy")->position;
    CHECK(game.scene().find_named("npc")->get<Facing>().direction == glm::vec2(-1, 0));
    game.hold("down", 120);
    CHECK(game.scene().find_named("enemy")->position == enemy);
    CHECK(game.hero().position.y == 12);
    game.read_on();
    CHECK(game.held("coin") == 1);
    game.wait(10);
    CHECK(game.scene().find_named("enemy")->position != enemy);
}

TEST_CASE("a trigger speaks once, and an item tells of itself when it is first found") {
    Adventure game(
        tmx({"P..."}, object("trigger", {2, 0}, {{"text", "Boo"}, {"flag", "seen"}, {"once", "true"}}, {1, 1})));
    game.hold("right", 30);
    CHECK(story::busy(game.scene()));
    game.read_on();
    CHECK(game.flags().is_set("seen"));
    CHECK(game.scene().count<flow::Tripwire>() == 0);

    game.scene().singleton<props::Items>().define("gem", {.description = "It shines."});
    for (const bool first : {true, false}) {
        props::give(game.scene(), "gem");
        game.wait(3);
        CHECK(story::busy(game.scene()) == first);
        game.read_on();
    }
}

TEST_CASE("enemies sleep outside the player's room, and clearing theirs makes a chest appear") {
    Adventure game(tmx({"P......."}, object("room", {0, 0}, {}, {4, 1}) + object("room", {4, 0}, {}, {4, 1}) +
                                         object("arena", {4, 0}, {{"flag", "clear"}}, {4, 1}) +
                                         object("enemy", {4, 0}) + object("chest", {7, 0}, {{"when", "clear"}})));
    Entity& enemy = *game.scene().find_named("enemy");
    const Entity& chest = *game.scene().find_named("chest");
    game.wait(120);
    CHECK(enemy.position.x == 72);
    game.hero().teleport({120, 12, 0});
    game.wait(30);
    CHECK(enemy.position.x > 80);
    CHECK_FALSE((chest.has<pixel::Sprite>() || chest.has<motion::Collider>()));
    strike_down(enemy);
    game.wait(30);
    CHECK((chest.has<pixel::Sprite>() && chest.has<props::Usable>()));
}

TEST_CASE("hearts heal whoever takes them, and a container raises the maximum") {
    Adventure game(tmx({"P..."}, object("heart", {1, 0}) + object("pickup", {3, 0}, {{"item", "heart_container"}})));
    game.hero().get<combat::Health>().current = 1;
    game.hold("right", 15);
    CHECK(game.health() == 2);
    game.hold("right", 40);
    CHECK(game.health() == 4);
}

TEST_CASE("the game is over when the last player falls, and restarts them all") {
    Adventure game(tmx({"P...."}, object("player", {4, 0}, {{"index", "1"}})));
    game.hold("left", 10, 1);
    CHECK(game.hero(0).position.x == 8);
    CHECK(game.hero(1).position.x < 70);
    strike_down(game.hero(1));
    game.hold("right", 200);
    CHECK(game.health(1) == 0);
    strike_down(game.hero(0));
    game.wait(130);
    CHECK((game.health(0) == 3 && game.health(1) == 3));
    CHECK(game.hero(0).position.x == 8);
    CHECK(game.scene().count<Player>() == 2);
}

TEST_CASE("a checkpoint heals and saves, and is where a game over continues") {
    Adventure game(tmx({"P...."}, object("checkpoint", {4, 0})), [](Scene& scene) {
        scene.singleton<flow::MenuSettings>() = {.save_slot = "slot", .ask_to_continue = true};
    });
    game.hero().get<combat::Health>().current = 1;
    game.hold("right", 60);
    game.tap("interact");
    const glm::vec3 rested = game.hero().position;
    CHECK(game.health() == 3);
    CHECK(saved_games(game.scene()) == std::vector<std::string>{"slot"});
    game.hold("left", 30);
    strike_down(game.hero());
    game.wait(300);
    CHECK(game.health() == 0);
    game.tap("confirm");
    game.wait(5);
    CHECK(game.health() == 3);
    CHECK(game.hero().position == rested);
}

TEST_CASE("a save that has not reached the disk is drawn otherwise, and simulated the same") {
    bool kept = true;
    Services services = test::with_files({{"world.tmx", tmx({"P.."}, object("checkpoint", {2, 0}))}});
    services.last_save_kept = [&kept] { return kept; };
    Adventure game(services, [](Scene& scene) { scene.singleton<flow::MenuSettings>().save_slot = "slot"; });
    const auto sprites = [&](bool reached_disk) {
        kept = reached_disk;
        NullRenderer renderer;
        game.states.render(renderer);
        return renderer.stats().sprites;
    };
    CHECK(sprites(false) == sprites(true));
    if (GENERATE(false, true)) {
        game.hold("right", 60);
        game.tap("interact");
    } else {
        for (const char* action : {"pause", "down", "confirm"}) game.hold(action, 3);
    }
    CHECK(sprites(false) > sprites(true));
    CHECK_THAT(error_of([&] { last_save_kept(game.scene()); }), mentions("only in the Render pass"));
}

TEST_CASE("a game's files take the place of a prefab's art, and a swing has its cue") {
    Adventure game(test::with_files({{"world.tmx", tmx({"P."}, object("chest", {1, 0}))},
                                     {"sprites/player.png", Image({4, 4}).to_png()},
                                     {"cues.json", R"({"sword": {"count": 7}})"}}));
    game.tap("attack");
    CHECK(game.hero().get<pixel::Sprite>().sheet.path() == "sprites/player.png");
    CHECK(game.scene().find_named("chest")->get<pixel::Sprite>().sheet.path() == "topdown/chest");
    CHECK(pixel::particle_count(game.scene()) == 7);
}

TEST_CASE("a player with an inventory of its own has only its own tools, ammunition, sword and finds") {
    Adventure game(tmx({"P....", "....."}, object("player", {0, 1}, {{"index", "1"}})), [](Scene& scene) {
        scene.singleton<props::Items>().define("gem", {.description = "It shines."});
        scene.prefabs().extend("player", [](Entity& hero) {
            hero.add<props::OwnInventory>();
            hero.get<Sword>().item = "sword";
        });
    });
    Scene& scene = game.scene();
    std::vector<EntityId> swingers;
    scene.on<Swung>([&](const Swung& swung) { swingers.push_back(swung.entity); });
    for (const char* item : {"bow", "sword"}) props::give(scene, item, 1, game.hero(1).id());
    for (const int player : {0, 1}) props::give(scene, "arrow", 5, game.hero(player).id());
    for (const char* action : {"tool", "attack"}) {
        for (const int player : {0, 1}) game.hold(action, 20, player);
    }
    CHECK(game.hero(0).get<ToolSlots>().items.empty());
    CHECK(props::inventory_of(scene, game.hero(0).id()).count("arrow") == 5);
    CHECK(props::inventory_of(scene, game.hero(1).id()).count("arrow") == 4);
    CHECK(swingers == std::vector{game.hero(1).id()});

    for (const auto& [player, first] : {std::pair(0, true), {0, false}, {1, true}}) {
        props::give(scene, "gem", 1, game.hero(player).id());
        game.wait(3);
        CHECK(story::busy(scene) == first);
        game.read_on();
    }
}

TEST_CASE("a person who chases comes up to the hero, and does no harm") {
    Adventure game(tmx({".......", "P......", "......."}, object("npc", {4, 1}, {{"ai", "chase"}})));
    const Entity& hero = *game.scene().first<Player>();
    game.wait(240);
    CHECK(glm::distance(game.scene().find_named("npc")->position, hero.position) == Approx(24).margin(2));
    CHECK(hero.get<combat::Health>().current == hero.get<combat::Health>().max);
}

TEST_CASE("in side view, people and signs are walked past, and a person who wanders keeps to the ledge") {
    const std::string things = object("npc", {3, 1}, {{"ai", "wander"}, {"speed", "60"}}) + object("sign", {2, 1});
    Adventure game(tmx({"......P", ".......", "..###..", "......."}, things),
                   [](Scene& scene) { scene.singleton<motion::MotionSettings>().view = motion::View::side; });
    const Entity& npc = *game.scene().find_named("npc");
    CHECK_FALSE((npc.has<motion::Solid>() || game.scene().find_named("sign")->has<motion::Solid>()));
    std::set<float> places;
    for (int i = 0; i < 40; ++i) {
        game.wait(30);
        REQUIRE(npc.position.y == 32);
        places.insert(npc.position.x);
    }
    CHECK(*places.rbegin() - *places.begin() > 16);
}

TEST_CASE("a hero who has died in a pit is seen again after the game over") {
    Adventure game(tmx({"P.o."}));
    game.hero().get<Walker>().fall_damage.reset();
    game.hold("right", 90);
    CHECK(game.health() == 0);
    game.wait(150);
    CHECK((game.health() == 3 && !game.hero().has<Scale>()));
}

TEST_CASE("the sword keeps swinging when any system that it does not need is left out") {
    const std::string map = tmx({"P."});
    const std::set<std::string> needed{"PlayerInputSystem", "SwordSystem", "OccupiedSystem"};
    for (const SystemInfo& system : Adventure(map).scene().systems()) {
        if (needed.contains(system.name)) continue;
        int swings = 0;
        Adventure game(map, [&](Scene& scene) {
            scene.remove_system(system.name);
            scene.on<Swung>([&](const Swung&) { ++swings; });
        });
        for (int i = 0; i < 2; ++i) game.hold("attack", 20);
        INFO(system.name);
        CHECK(swings == 2);
    }
}

TEST_CASE("every prefab works with built-in art, and random play never leaves a hero in a wall") {
    std::string things = object("player", {1, 2}, {{"index", "1"}}) + object("enemy", {9, 5}, {{"shoots", "shot"}});
    int x = 1;
    for (const char* type :
         {"block", "pot", "bush", "post", "sign", "npc", "chest", "door", "switch", "plate", "checkpoint", "spawner"}) {
        things += object(type, {x, 1 + x % 4});
        ++x;
    }
    const std::vector<std::string> rows{"##############", "#P...........#", "#..........#.#", "#...#........#",
                                        "#.......#....#", "#~~_o.___....#", "#~~_oo__^..#.#", "##############"};
    Adventure game(tmx(rows, things + object("platform", {4, 5})), [](Scene& scene) {
        for (const char* item : {"hookshot", "bow", "arrow", "bomb"}) props::give(scene, item, 50);
    });
    Random random(GENERATE(1U, 2U));
    NullRenderer renderer;
    const std::array actions{"left", "right", "up", "down", "attack", "tool", "interact", "jump"};
    int stuck = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        const int player = random.integer(0, 1);
        const char* action = random.pick(actions);
        if (random.chance(0.25F)) game.scene().input().press(action, player);
        if (random.chance(0.5F)) game.scene().input().release(action, player);
        game.wait(1);
        if (frame % 50 == 0) game.states.render(renderer);
        const auto& grid = game.scene().singleton<TileGrid>();
        stuck += grid.at(grid.cell_at(motion::center_of(game.hero(player)))).solid ? 1 : 0;
    }
    CHECK(stuck == 0);
}

} // namespace septet::topdown
