#include "arena.hpp"

#include <septet/engine/platform/input_provider.hpp>
#include <support/sprite_log.hpp>

#include <set>

namespace septet::survivors {
namespace {

void slay(Arena& game, glm::vec2 offset, int experience) {
    Entity& enemy = game.dummy(offset);
    enemy.get<Hunter>().experience = experience;
    enemy.get<combat::Health>().current = 0;
    game.wait(2);
}

std::string refusal_of(std::string_view fields) {
    return error_of([&] { Arena(fields).wait(2); });
}

} // namespace

TEST_CASE("a map with only walls and a player is a game, which draws itself and can be lost") {
    Arena game("");
    int levels = 0;
    for (int i = 0; i < 60 * 180 && game.run().outcome == RunOutcome::open; ++i) {
        game.wait(1);
        const Entity* gem = game.scene().first<Gem>();
        const glm::vec2 way = gem != nullptr ? gem->position - game.hero().position : glm::vec3(0);
        game.scene().input().set_axis("move", direction_of(way));
        if (game.states.size() == 1) continue;
        ++levels;
        game.wait(20);
        game.tap("confirm");
        if (levels == 3) game.scene().remove_system<WeaponSystem>();
    }
    CHECK(levels >= 3);
    CHECK(game.run().kills > 20);
    CHECK(game.run().outcome == RunOutcome::lost);
    CHECK_FALSE(game.scene().session<Flags>().is_set("won"));
    CHECK(test::sprites_of(game.scene(), {480, 270}).size() > 50);
}

TEST_CASE("a gem lies until the magnet reaches it, and enough of them give a level each") {
    Arena game;
    game.scene().remove_system<UpgradeMenuSystem>();
    const auto& learner = game.hero().get<Learner>();
    slay(game, {60, 0}, 18);
    game.wait(60);
    CHECK(learner.experience == 0);
    game.hero().get<props::Magnet>().radius = 61;
    game.wait(60);
    CHECK(game.scene().count<Gem>() == 0);
    CHECK(std::tuple(learner.level, learner.experience, learner.choices) == std::tuple(3, 18 - 5 - 11, 2));
}

TEST_CASE("two survivors who reach one gem get it once") {
    Arena game;
    Entity& second = *game.scene().spawn_prefab("player", game.hero().position + glm::vec3(20, 0, 0), {{"index", 1}});
    slay(game, {10, 15}, 3);
    game.wait(60);
    CHECK(game.hero().get<Learner>().experience + second.get<Learner>().experience == 3);
}

TEST_CASE("past the most gems, they merge and no experience is lost") {
    Arena game(R"("waves": [], "first_weapon": "", "max_gems": 5)");
    for (int i = 0; i < 20; ++i) slay(game, {100, i * 5}, 2);
    int total = 0;
    game.scene().each<const Gem>([&](Entity&, const Gem& gem) { total += gem.experience; });
    CHECK(game.scene().count<Gem>() == 5);
    CHECK(total == 40);
}

TEST_CASE("offers are different upgrades that can be taken, and a filler only fills a gap") {
    Arena game(R"("waves": [], "upgrades": {"get": {"grants": "blade"}, "sharpen": {"weapon": "blade", "times": 2},
        "again": {"grants": "shot"}, "never": {"weight": 0}, "a": {}, "b": {}, "rest": {"times": 0, "weight": 99}})");
    const auto offer = [&] {
        const std::vector<std::string> names = offer_upgrades(game.hero());
        return std::multiset(names.begin(), names.end());
    };
    using Names = std::multiset<std::string>;
    CHECK(offer() == Names{"a", "b", "get"});
    for (const char* name : {"get", "a", "sharpen"}) give_upgrade(game.hero(), name);
    CHECK(offer() == Names{"b", "rest", "sharpen"});
    give_upgrade(game.hero(), "sharpen");
    CHECK(offer() == Names{"b", "rest"});
}

TEST_CASE("an upgrade of three times the weight is offered first three times as often") {
    Arena game(R"("waves": [], "choices": 1, "upgrades": {"rare": {}, "common": {"weight": 3}})");
    int common = 0;
    for (int i = 0; i < 2000; ++i) common += offer_upgrades(game.hero()).front() == "common" ? 1 : 0;
    CHECK(common == Approx(1500).margin(70));
}

TEST_CASE("the cards stop the game, ignore a press meant for it, and give what is picked") {
    Arena game(R"("waves": [], "upgrades": {"a": {"weight": 1000000}, "b": {"weight": 0.001}})");
    game.hero().get<Learner>().choices = 2;
    game.wait(2);
    const std::uint64_t steps = game.run().steps;
    game.tap("confirm");
    game.wait(30);
    CHECK(game.run().steps == steps);
    game.tap("right");
    game.tap("confirm");
    const auto& arsenal = game.hero().get<Arsenal>();
    CHECK(std::pair(arsenal.times_taken("a"), arsenal.times_taken("b")) == std::pair(0, 1));

    game.wait(30);
    game.states.services().input->feed(device::MouseMoved{{240, 150}});
    game.wait(2);
    game.tap("click");
    CHECK(arsenal.times_taken("a") == 1);
    CHECK(game.states.size() == 1);
}

TEST_CASE("pause stops the clock, and its Quit ends the scene even with a level waiting") {
    Arena game;
    game.tap("pause");
    const std::uint64_t steps = game.run().steps;
    game.wait(30);
    CHECK(game.run().steps == steps);
    game.hero().get<Learner>().choices = 1;
    game.tap("up");
    game.tap("confirm");
    game.wait(60);
    CHECK(game.states.size() == 0);
}

TEST_CASE("lasting out the time wins and clears the field, and the menu starts a new run") {
    Arena game(R"("seconds": 2, "waves": [{"count": 30}])");
    give_upgrade(game.hero(), "blade");
    game.wait(118);
    CHECK(game.run().outcome == RunOutcome::open);
    game.wait(4);
    CHECK(game.run().outcome == RunOutcome::won);
    CHECK(game.scene().session<Flags>().is_set("won"));
    CHECK(game.scene().count<Hunter>() == 0);
    CHECK(game.run().kills < 30);
    game.wait(100);
    game.tap("confirm");
    game.wait(5);
    CHECK(game.run().outcome == RunOutcome::open);
    CHECK(game.scene().count<Survivor>() == 1);
    CHECK(game.scene().count<Hunter>() == 30);
    CHECK_FALSE(game.hero().get<Arsenal>().carries("blade"));
}

TEST_CASE("bad rules are refused with the file, the place and the cause") {
    CHECK_THAT(refusal_of("\n\"enemies\": {\"rat\": {\"helth\": 3}}"),
               mentions("survivors.json:2") && mentions("health"));
    CHECK_THAT(refusal_of(R"("enemies": {"rat": {"size": 0}})"), mentions("rat.size"));
    CHECK_THAT(refusal_of(R"("weapons": {"axe": {"form": "swung"}})"), mentions("swung"));
    CHECK_THAT(refusal_of("\"upgrades\": {\n\n\"x\": {\"grants\": \"blad\"}}"),
               mentions("survivors.json:3: upgrades.x.grants") && mentions("did you mean \"blade\""));
    CHECK_THAT(refusal_of(R"("weapons": {"axe": {}})"), mentions("needs its own \"first_weapon\""));
    CHECK_THAT(refusal_of(R"("waves": [{"enemy": "brut", "from": 100}])"),
               mentions("waves[0].enemy") && mentions("did you mean \"brute\""));
    CHECK_THAT(refusal_of(R"("enemies": {"rat": {"sprite": "fliar"}})"),
               mentions("enemies.rat") && mentions("did you mean \"flier\""));
    CHECK_THAT(refusal_of(R"("enemies": {"gem": {}})"), mentions("another prefab's name"));
}

TEST_CASE("edited rules take effect in a running game, and bad ones change nothing") {
    Arena game(R"("waves": [])");
    give_upgrade(game.hero(), "blade");
    game.wait(5);
    Assets& assets = game.scene().assets();
    const auto edit = [&](const std::string& text) {
        assets.files().write("survivors.json", text);
        assets.reload_changed();
        game.wait(5);
    };
    edit(R"({"enemies": {"rat": {"sprite": "nothing"}}})");
    CHECK(game.scene().singleton<Rules>().enemies.contains("brute"));
    CHECK(game.hero().get<Arsenal>().carries("blade"));
    edit(R"({"waves": [], "enemies": {"rat": {"health": 3}}, "weapons": {"shot": {"damage": 77}}, "upgrades": {}})");
    CHECK(stats_of(game.hero(), "shot").damage == 77);
    CHECK_FALSE(game.hero().get<Arsenal>().carries("blade"));
    CHECK(game.scene().spawn_prefab("rat")->get<combat::Health>().max == 3);
}

} // namespace septet::survivors
