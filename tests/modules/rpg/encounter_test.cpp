#include "journey.hpp"

#include <septet/platformer.hpp>
#include <septet/survivors.hpp>

#include <set>

namespace septet::rpg::test {
using namespace septet::test;
namespace {

std::string orc_at(int x) {
    return map_object(2, "encounter", x, {{"foes", "orc imp:2"}, {"flee chance", "30"}});
}

} // namespace

TEST_CASE("a touch starts the battle, with the health of the map, and a victory lasts in saves") {
    Journey game(orc_at(60));
    game.hearts() = 1.5F;
    game.map().first<Encounter>()->add<combat::Drops>({.entries = {{"key"}}});
    REQUIRE(game.walk("right", 60));
    CHECK(game.top().count<Fighter>() == 4);
    CHECK(game.top().find_named("imp")->get<Fighter>().level == 2);
    CHECK(game.top().singleton<Battle>().flee_chance == 30);
    Entity& fighter = *game.top().find_named("hero");
    CHECK(health(fighter) == 50);

    health(fighter) = 12;
    game.fell(Side::enemies);
    CHECK(game.outcomes == std::vector{Outcome::won});
    CHECK(game.held("key") + game.map().count<props::Pickup>() == 1);
    CHECK(game.member().health == 22); // with a level gained
    CHECK(game.hearts() == Approx(3.0 * 22 / 110));
    game.save_and_continue();
    CHECK(game.map().count<Encounter>() == 0);
    CHECK(game.member().health == 22);
    CHECK(game.hearts() == Approx(3.0 * 22 / 110));
}

TEST_CASE("what a beaten encounter drops lies there until it is taken") {
    Journey game(map_object(2, "encounter", 60, {{"foes", "imp"}, {"drops", "key"}}));
    REQUIRE(game.walk("right", 60));
    game.hero().disable<props::Collector>();
    game.fell(Side::enemies);
    game.save_and_continue();
    REQUIRE(game.map().count<props::Pickup>() == 1);
    game.walk("right", 60);
    game.save_and_continue();
    CHECK((game.held("key") == 1 && game.map().count<props::Pickup>() == 0));
}

TEST_CASE("an enemy with an Encounter does no harm on the map, and once beaten drops its drops and stays gone") {
    Journey game(
        map_object(2, "enemy", 60, {{"Encounter.foes", "imp"}, {"Encounter.flag", "slain"}, {"drops", "key"}}));
    game.wait(120);
    REQUIRE(game.in_battle());
    game.fell(Side::enemies);
    CHECK(game.map().find_named("enemy") == nullptr);
    CHECK(game.hearts() == 3);
    CHECK(game.map().session<Flags>().is_set("slain"));
    CHECK(game.held("key") + game.map().count<props::Pickup>() == 1);
    game.map().session<Flags>().clear("slain");
    game.save_and_continue();
    CHECK(game.map().find_named("enemy") == nullptr);
}

TEST_CASE("a sword's blow starts the battle in place of doing harm") {
    Journey game(map_object(2, "enemy", 42, {{"Encounter.foes", "imp"}, {"ai", "still"}}));
    REQUIRE_FALSE(game.walk("right", 2));
    game.tap({"attack"});
    game.wait(30);
    CHECK(game.in_battle());
    CHECK(game.map().find_named("enemy")->get<combat::Health>().current == 2);
}

TEST_CASE("a flight gives a moment of grace, and then the encounter is still there") {
    Journey game(orc_at(60));
    REQUIRE(game.walk("right", 60));
    game.flee();
    game.wait(100);
    CHECK_FALSE(game.in_battle());
    game.wait(50);
    CHECK(game.in_battle());
}

TEST_CASE("a lost battle is the map's game over, after which the party is whole") {
    Journey game(orc_at(60));
    int game_overs = 0;
    game.map().on<flow::GameOver>([&](const flow::GameOver&) { ++game_overs; });
    REQUIRE(game.walk("right", 60));
    game.fell(Side::party);
    CHECK(game.hero().has<combat::Dying>());
    game.wait(200);
    CHECK(game_overs == 1);
    CHECK((game.hearts() == 3 && !game.member().health && !game.member(1).health));
    CHECK(game.map().count<Encounter>() == 1);
}

TEST_CASE("a hero who fell in a battle that was won gets up, and a fallen companion does not") {
    for (const std::size_t fallen : {0U, 1U}) {
        Journey game(map_object(2, "encounter", 60, {{"foes", "imp"}}));
        REQUIRE(game.walk("right", 60));
        health(*game.top().find_named(fallen == 0 ? "hero" : "witch")) = 0;
        game.fell(Side::enemies);
        CHECK(game.member(fallen).health == (fallen == 0 ? 1 : 0));
        CHECK_FALSE(game.hero().has<combat::Dying>());
    }
}

TEST_CASE("going back and forth neither loses nor gains health") {
    Journey game;
    Random random(5);
    for (int round = 0; round < 12; ++round) {
        if (round % 2 == 0) {
            game.hearts() = random.real(0.001F, 2.999F);
        } else {
            game.member().health = random.integer(1, 99);
        }
        const float hearts = game.hearts();
        const std::optional<int> points = game.member().health;
        game.wait(1);
        CHECK((round % 2 == 0 ? game.hearts() == hearts : game.member().health == points));
        CHECK(static_cast<float>(game.member().health.value()) == Approx(game.hearts() * 100 / 3).margin(1));

        const auto before = std::pair(game.hearts(), game.member().health);
        game.map().start(
            [&]() -> Routine { co_await run_command(game.map(), "start-battle", {}, Value::List(1, "imp")); });
        game.wait(9);
        REQUIRE(game.in_battle());
        game.flee();
        if (round % 4 == 1) game.save_and_continue();
        CHECK((std::pair(game.hearts(), game.member().health) == before));
    }
}

TEST_CASE("a heart heals the hero's member, and a checkpoint the whole party") {
    Journey game(map_object(2, "heart", 50) + map_object(3, "checkpoint", 90));
    game.member().health = 20;
    game.member(1) = {.character = "witch", .health = 0, .mana = 1};
    game.walk("right", 42);
    CHECK((game.member().health == 53 && game.member(1).health == 0));
    game.tap({"interact"});
    CHECK((!game.member().health && !game.member(1).health && !game.member(1).mana));
}

TEST_CASE("a victory gives the loot and tells of it, and a heart among it heals the hero") {
    std::string rules = plain_rules;
    rules.replace(rules.find("\"immune\""), 0, R"("loot": [{"item": "coin", "count": 3}, {"item": "heart"},
                                                           {"item": "potion", "chance": 0}], )");
    Journey game(map_object(2, "encounter", 60, {{"foes", "imp imp"}}), rules);
    game.hero().add<props::OwnInventory>();
    game.hearts() = 0.75F;
    REQUIRE(game.walk("right", 60));
    std::string banner;
    game.top().on<BattleEnded>([&](const BattleEnded&) { banner = game.top().singleton<Banner>().text; });
    game.fell(Side::enemies);
    CHECK_THAT(banner, mentions("Coin{} ×6"));
    CHECK((game.held("coin") == 6 && game.held("potion") == 0));
    CHECK(game.map().session<props::Inventory>().counts.empty());
    CHECK(game.hearts() == 2.75F);
}

TEST_CASE("an area's battles come from walking in it, again and again") {
    Journey game(
        map_object(2, "encounter_area", 0, {{"foes", "imp | orc orc"}, {"distance", "40"}}, "width='900' height='40'"));
    game.hero().teleport({20, 60, 0});
    game.wait(200);
    CHECK_FALSE(game.in_battle());
    std::set<std::size_t> sizes;
    for (int battles = 0; battles < 12; ++battles) {
        REQUIRE(game.walk(battles % 4 < 3 ? "right" : "left", 140));
        sizes.insert(game.top().count<Fighter>());
        game.fell(Side::enemies);
    }
    CHECK(sizes == std::set<std::size_t>{3, 4});
}

TEST_CASE("the game sets the battle's scene up, and its pause menu cannot quit") {
    Journey game(orc_at(60));
    game.map().singleton<EncounterSettings>().set_up = [](Scene& battle, const std::vector<Member>& foes) {
        battle.singleton<Grid>() = Grid::from_rows({"...."});
        spawn_party(battle, {{0, 0}});
        spawn_fighter(battle, foes[0], Side::enemies, {{3, 0}});
    };
    REQUIRE(game.walk("right", 60));
    CHECK(game.top().count<Fighter>() == 2);
    game.wait(20);
    game.tap({"pause"});
    CHECK(game.states.size() == 3);
    CHECK(game.top().singleton<flow::PauseMenu>().entries.back().label == "Options");
}

TEST_CASE("a fighter has the game's picture of its name, or a built-in one, or is a pawn") {
    Scene scene(with_files({{"sprites/slime.png", Image({9, 30}, colors::white).to_png()}}));
    scene.add_bundle<RpgBundle>();
    const Entity& knight = spawn_fighter(scene, {"knight"}, Side::party);
    const Entity& slime = spawn_fighter(scene, {"slime"});
    std::vector<std::string> cues;
    scene.on<feedback::PlayCue>([&](const feedback::PlayCue& cue) { cues.push_back(cue.name); });
    affect(scene, {.target = slime.id(), .health = -99});
    step(scene, 40);
    CHECK(knight.get<pixel::Sprite>().sheet.path() == "rpg/knight");
    CHECK(knight.get<pixel::Sprite>().flip_x);
    CHECK(slime.get<pixel::Sprite>().sheet.path() == "sprites/slime.png");
    CHECK(slime.get<pixel::Sprite>().opacity == 0);
    CHECK(cues == std::vector<std::string>{"hit", "defeat"});

    Arena arena;
    const Entity& orc = arena.foe("orc");
    arena.settle();
    CHECK_FALSE(orc.has<pixel::Sprite>());
}

TEST_CASE("a battle's music gives way to the map's again") {
    struct Jukebox final : NullAudio {
        void play_music(const MusicRequest& request) override { playing = request.sound.path(); }
        std::string playing;
    };
    const auto jukebox = std::make_shared<Jukebox>();
    StateStack states({.audio = jukebox});
    states.push([](Scene& scene) {
        scene.add_bundle<RpgBundle>();
        const Encounter encounter{.foes = "slime", .music = std::string(feedback::find_sound(scene, "win").path())};
        scene.start([&scene, encounter]() -> Routine {
            Task<Outcome> fight = start_battle(scene, encounter);
            co_await fight;
        });
    });
    for (int frame = 0; frame < 60; ++frame) states.step();
    CHECK_THAT(jukebox->playing, mentions("win"));
    states.top_scene()->singleton<Battle>().outcome = Outcome::fled;
    for (int frame = 0; frame < 200; ++frame) states.step();
    CHECK((states.size() == 1 && jukebox->playing.empty()));
}

TEST_CASE("each genre's hero meets its own genre's enemy in battle, whichever preset comes first") {
    const std::map<std::string, void (*)(Scene&)> genres{
        {"topdown", [](Scene& scene) { scene.add_bundle<topdown::TopDownBundle>(); }},
        {"platformer", [](Scene& scene) { scene.add_bundle<platformer::PlatformerBundle>(); }},
        {"survivors", [](Scene& scene) { scene.add_bundle<survivors::SurvivorsBundle>(); }}};
    for (const auto& genre : genres) {
        for (const bool rpg_first : {true, false}) {
            INFO(genre.first << (rpg_first ? " after rpg" : " before rpg"));
            StateStack states;
            combat::Health* hero = nullptr;
            states.push([&](Scene& scene) {
                if (rpg_first) scene.add_bundle<RpgBundle>();
                genre.second(scene);
                scene.add_bundle<RpgBundle>();
                hero = &scene.spawn_prefab(genre.first + "/player")->get<combat::Health>();
                hero->current = hero->max / 2;
                scene.spawn_prefab(genre.first + "/enemy", {3, 0, 0}, {{"Encounter.foes", "slime"}});
            });
            for (int frame = 0; frame < 60; ++frame) states.step();
            REQUIRE(states.size() == 2);
            CHECK(hero->current == hero->max / 2);
            CHECK(health(*states.top_scene()->find_named("Knight")) == 24);
        }
    }
}

TEST_CASE("a bad encounter names its place and its cause") {
    const auto fault = [](const std::string& type, const std::string& name, const std::string& value) {
        return error_of([&] { const Journey game(map_object(7, type, 200, {{name, value}})); });
    };
    CHECK_THAT(fault("encounter", "foes", "ork"), mentions("object 7") && mentions("did you mean \"orc\"?"));
    CHECK_THAT(fault("encounter", "foes", "orc:100"), mentions("from 1 to 99"));
    CHECK_THAT(fault("encounter", "flag", "x"), mentions("object 7") && mentions("no one to fight"));
    CHECK_THAT(fault("enemy", "Encounter.foes", "orc|"), mentions("map.tmx: object 7: Encounter: foes"));

    Scene bare;
    bare.add_bundle<RpgMechanics>();
    CHECK(bare.prefabs().names().empty());
    bare.spawn().add<Encounter>({"slime"});
    CHECK_THAT(error_of([&] { bare.step(); }), mentions("combat::CombatBundle"));
}

} // namespace septet::rpg::test
