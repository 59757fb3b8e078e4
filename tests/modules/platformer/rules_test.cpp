#include "level.hpp"

namespace septet::platformer {

TEST_CASE("a pacer turns at walls, ledges, spikes and its limits, and takes slopes") {
    const auto beat = [](const std::vector<std::string>& rows, Value::Object args = {}) {
        Level level(rows);
        const Entity& enemy = level.spawn("enemy", {56, 16}, std::move(args));
        glm::vec2 range{56, 56};
        for (int i = 0; i < 900; ++i) {
            level.step();
            range = {std::min(range.x, enemy.position.x), std::max(range.y, enemy.position.x)};
        }
        return glm::round(range / 4.0F) * 4.0F;
    };
    CHECK(beat({"#       ", "######  "}) == glm::vec2(24, 88));
    CHECK(beat({" ^     ^", "########"}) == glm::vec2(40, 104));
    CHECK(beat({"        ", "  /##`  ", "########"}) == glm::vec2(8, 120));
    CHECK(beat({"        ", "########"}, {{"dx", 24}}) == glm::vec2(56, 80));
}

TEST_CASE("coming down on an enemy defeats it and bounces, at any speed") {
    const float from = GENERATE(0.0F, -13.0F, -200.0F);
    Level level({"P   ", "####"});
    const int& stomps = level.count<Stomped>();
    const int& deaths = level.count<Killed>();
    const EntityId enemy = level.spawn("enemy", {40, 16}, {{"speed", 0}}).id();
    level.player->teleport({44, from, 0});
    level.until([&] { return stomps > 0; });
    CHECK(level.rise(60) == Approx(Stomper{}.bounce).margin(0.5));
    CHECK(stomps == 1);
    CHECK(deaths == 0);
    CHECK(level.scene.find(enemy) == nullptr);
}

TEST_CASE("a tough enemy takes one stomp a bounce, and a spiky one cannot be stomped") {
    const int toughness = GENERATE(0, 3);
    Level level({"P   ", "####"});
    const int& stomps = level.count<Stomped>();
    const int& deaths = level.count<Killed>();
    level.spawn("enemy", {40, 16}, {{"speed", 0}, {"stomps", toughness}});
    level.player->teleport({40, -100, 0});
    level.step(180);
    CHECK(stomps == toughness);
    CHECK(deaths == (toughness == 0 ? 1 : 0));
}

TEST_CASE("landing on two enemies at once defeats both") {
    Level level({"P   ", "####"});
    const int& stomps = level.count<Stomped>();
    for (const float x : {34.0F, 46.0F}) level.spawn("enemy", {x, 16}, {{"speed", 0}});
    level.player->teleport({40, -20, 0});
    level.step(60);
    CHECK(stomps == 2);
    CHECK(level.scene.session<Tally>().deaths == 0);
}

TEST_CASE("whatever kills the player, they come back once at the last checkpoint") {
    const std::string what = GENERATE("enemy", "hazard", "spikes", "fall", "crush");
    Level level({what == "spikes" ? "P     ^#" : "P      #", what == "fall" ? "#####  #" : "########"});
    const int& reached = level.count<CheckpointReached>();
    const int& returns = level.count<Respawned>();
    const int& game_overs = level.count<flow::GameOver>();
    level.spawn("checkpoint", {40, 16});
    if (what == "enemy" || what == "hazard") level.spawn(what, {100, 16}, {{"speed", 0}});
    if (what == "crush") level.spawn("platform", {104, -70}, {{"solid", true}, {"dy", 86}, {"wait", 0}});
    level.press("right");
    level.until([&] { return level.player->has<combat::Dying>(); });
    level.release("right");
    level.step(2);
    CHECK(level.player->get<pixel::Animator>().playing.clip == "die");
    level.step(90);
    CHECK(level.player->position == glm::vec3(40, 16, 0));
    CHECK(level.body().grounded);
    CHECK(reached == 1);
    CHECK(returns == 1);
    CHECK(game_overs == 0);
    CHECK(level.scene.session<Tally>().deaths == 1);
}

TEST_CASE("a player who comes back on an enemy has time to get away") {
    Level level({"P   ", "####"});
    level.spawn("enemy", {8, 16}, {{"speed", 0}});
    level.step(100);
    CHECK(level.scene.session<Tally>().deaths == 1);
}

TEST_CASE("two players move apart, die apart and share checkpoints") {
    Level level({"P       ", "########"});
    Entity& second = level.spawn("player", {24, 16}, {{"index", 1}});
    const int& reached = level.count<CheckpointReached>();
    level.spawn("checkpoint", {60, 16});
    level.scene.input().press("right", 1);
    level.step(40);
    CHECK(level.player->position.x == 8);
    CHECK(second.position.x > 70);
    CHECK(second.get<pixel::Sprite>().sheet != level.player->get<pixel::Sprite>().sheet);
    level.scene.input().release("right", 1);
    kill(*level.player);
    level.step(60);
    CHECK(level.player->position.x == 60);
    CHECK(reached == 1);
    CHECK(level.scene.session<Tally>().deaths == 1);
}

TEST_CASE("two players who touch one coin on one step get one coin") {
    Level level({"P ", "##"});
    const Entity& second = level.spawn("player", {18, 16}, {{"index", 1}});
    std::vector<EntityId> takers;
    level.scene.on<Collected>([&](const Collected& event) { takers.push_back(event.player); });
    level.spawn("coin", {15, 16});
    level.step(5);
    CHECK(level.scene.session<Tally>().coins == 1);
    CHECK(level.scene.session<props::Inventory>().count("coin") == 1);
    CHECK(takers == std::vector{second.id()});
}

TEST_CASE("the goal sets its flag once") {
    Level level({"P   ", "####"});
    const int& wins = level.count<GoalReached>();
    level.spawn("goal", {40, 16});
    level.step(5);
    CHECK_FALSE(level.scene.session<Flags>().is_set("won"));
    level.hold("right", 25);
    CHECK(level.scene.session<Flags>().is_set("won"));
    CHECK(wins == 1);
}

TEST_CASE("a prefab takes the game's sheet for it, and refuses a missing one or a bad size") {
    Level level({"  ", "##"});
    level.scene.assets().make<pixel::Sheet>("gem", [] { return pixel::Sheet::from_text("x", {{'x', Color{}}}); });
    CHECK(level.spawn("coin", {}, {{"sprite", "gem"}}).get<pixel::Sprite>().sheet.path() == "gem");
    CHECK_THAT(test::error_of([&] { level.spawn("coin", {}, {{"sprite", "ruby.png"}}); }), test::mentions("ruby.png"));
    CHECK_THAT(test::error_of([&] { level.spawn("platform", {}, {{"width", -3}}); }), test::mentions("above zero"));
}

TEST_CASE("in another map the player comes back where they came in, and coins stay taken") {
    const auto map_with = [](const std::string& objects) {
        return R"(<map version="1.10" orientation="orthogonal" width="8" height="2" tilewidth="16" tileheight="16">
                  <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="0"><tile id="0"/></tileset>
                  <layer id="1" name="walls" width="8" height="2"><data encoding="csv">0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1</data></layer>
                  <objectgroup id="2" name="things">)" +
               objects + "</objectgroup></map>";
    };
    Level level({" "}, test::with_files(
                           {{"a.tmx", map_with(R"(<object id="1" type="player" x="8" y="16"><point/></object>
                                                           <object id="2" type="coin" x="30" y="16"><point/></object>)")},
                            {"b.tmx", map_with(R"(<object id="1" type="spawn" x="100" y="16"><point/></object>)")}}));
    level.player = level.scene.find(maps::load(level.scene, "a.tmx").objects.front().entity);
    level.hold("right", 200);
    CHECK(level.player->position.x == 123);

    maps::load(level.scene, "b.tmx");
    level.hold("left", 20);
    kill(*level.player);
    level.step(60);
    CHECK(level.player->position.x == 100);

    maps::load(level.scene, "a.tmx");
    level.hold("right", 40);
    CHECK(level.scene.session<Tally>().coins == 1);
}

TEST_CASE("random input never leaves a player in a wall") {
    Level level({"####################", "#                  #", "#  --H--   ##   -- #", "#    H        #    #",
                 "# P  H  /#`     ab##", "####~~#########II###", "####################"});
    level.spawn("player", {60, 80}, {{"index", 1}, {"air_jumps", 1}});
    level.spawn("crate", {200, 80});
    level.spawn("enemy", {240, 80});
    level.spawn("spring", {24, 80});
    level.spawn("platform", {180, 70}, {{"dx", 60}, {"dy", -30}, {"solid", true}});
    Random random(GENERATE(1U, 2U));
    const std::array actions{"left", "right", "right", "up", "down", "jump", "jump"};
    for (int frame = 0; frame < 3000; ++frame) {
        if (const int who = random.integer(0, 5); who < 2) {
            const char* action = random.pick(actions);
            random.chance(0.5F) ? level.scene.input().press(action, who) : level.scene.input().release(action, who);
        }
        level.step();
        level.scene.each<const Player, const motion::Collider>(
            [&](Entity& player, const Player&, const motion::Collider&) {
                const TileGrid& grid = level.scene.singleton<TileGrid>();
                REQUIRE_FALSE(grid.at(grid.cell_at(motion::center_of(player))).solid);
                REQUIRE(grid.bounds().contains(motion::center_of(player)));
            });
    }
}

} // namespace septet::platformer
