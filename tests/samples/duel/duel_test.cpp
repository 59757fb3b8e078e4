#include "bot.hpp"

#include <staging.hpp>
#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/polygon.hpp>

#include <set>

namespace duel::test {
using namespace septet;
using namespace septet::test;
namespace {

const char* const playthrough = "tests/playthroughs/duel.input";

/// Runs the game's own program on the playthrough, and gives its last state.
std::string replay() {
    const TempFolder folder;
    const Outcome outcome = run_program(
        {built("septet-duel"), "--headless", "--input", project_file(playthrough), "--dump", folder / "end.json"});
    CHECK(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return folder.read("end.json");
}

bool has_won(const std::string& dump) {
    return from_value<Flags>(parse_json(dump, "end.json").at("session").at("Flags")).is_set("won");
}

bool shows(const Scene& scene, std::string_view text) {
    return scene.singleton<Heading>().text == text;
}

/// Empty if every fighter that stands has a cell of its own, and is drawn there while a player chooses.
std::string fault_in(const Scene& scene) {
    const auto& grid = scene.singleton<rpg::Grid>();
    const bool choosing = scene.singleton<rpg::Selection>().step != rpg::Selection::Step::none;
    std::set<std::pair<int, int>> taken;
    std::string fault;
    scene.each<const rpg::Fighter>([&](const Entity& actor, const rpg::Fighter& fighter) {
        if (fighter.health == 0) return;
        if (grid.at(fighter.cell).solid || !taken.emplace(fighter.cell.x, fighter.cell.y).second)
            fault = "cannot be there";
        if (choosing && actor.position != grid.position_of(fighter.cell)) fault = "is drawn off its cell";
        if (fighter.health > rpg::stats_of(actor).health || fighter.mana < 0) fault = "has too much or too little";
    });
    return fault;
}

} // namespace

TEST_CASE("the recorded playthrough wins, with the same dump each time") {
    INFO("If the game has been tuned, record it again: ./dev test duel [record]");
    const std::string first = replay();
    CHECK(has_won(first));
    CHECK((first == replay()));
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Bot bot(seed);
        bot.fight();
        if (bot.outcome() != rpg::Outcome::won) continue;
        DiskFilesystem().write(project_file(playthrough), bot.recording().to_text());
        break;
    }
    CHECK(has_won(replay()));
}

TEST_CASE("sound play wins more often than not, and each battle can be fought again") {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Bot bot(seed);
        bot.fight();
        const bool won = bot.outcome() == rpg::Outcome::won;
        wins += won ? 1 : 0;
        INFO("seed " << seed << ", " << bot.scene().singleton<rpg::Battle>().turn << " turns");
        CHECK(shows(bot.scene(), won ? "VICTORY" : "DEFEAT"));
        CHECK(bot.scene().session<Flags>().is_set("won") == won);
        bot.tap("confirm");
        bot.wait(60);
        bot.wait_for_turn();
        CHECK(bot.scene().count<rpg::Fighter>() == 8);
        CHECK(bot.scene().find_named("Knight")->get<rpg::Fighter>().health == 72);
        CHECK(bot.warnings().empty());
    }
    CHECK(wins >= 3);
}

TEST_CASE("a party that only waits is defeated, and can go back to the title") {
    Bot bot(1);
    while (!bot.outcome()) {
        bot.give({});
        bot.wait_for_turn();
    }
    bot.fight();
    CHECK(shows(bot.scene(), "DEFEAT"));
    CHECK_FALSE(bot.scene().session<Flags>().is_set("won"));
    bot.tap("down");
    bot.tap("confirm");
    bot.wait(60);
    CHECK(shows(bot.scene(), "DUEL"));
}

TEST_CASE("only the active actor has an outline, and each cell that it can walk to is lit") {
    Bot bot(1);
    Scene& scene = bot.scene();
    const Entity& archer = *scene.find_named("Archer");
    CHECK(scene.count<polygon::Outline>() == 1);
    CHECK(archer.has<polygon::Outline>());
    std::size_t lit = 0;
    scene.each<const polygon::Visual>(
        [&](const Entity&, const polygon::Visual& visual) { lit += visual.shape == polygon::Shape::plane ? 1 : 0; });
    CHECK(lit == rpg::reach_of(archer).cells().size());
}

TEST_CASE("Escape closes a cursor, and only then pauses; giving up is a defeat") {
    Bot bot(1);
    const auto escape = [&] {
        for (const bool down : {true, false}) bot.input().feed(device::KeyChanged{Key::escape, down});
        bot.wait(10);
    };
    bot.tap("confirm");
    escape();
    CHECK(bot.selection().step == rpg::Selection::Step::menu);
    CHECK(bot.states().size() == 1);
    escape();
    CHECK(bot.states().size() == 2);
    bot.tap("up");
    bot.tap("confirm");
    bot.fight();
    CHECK(shows(bot.scene(), "DEFEAT"));
}

TEST_CASE("40,000 frames of random buttons and clicks keep every fighter in its place") {
    const std::vector<std::string> actions{"left", "right", "up", "down", "confirm", "confirm", "cancel", "click"};
    Random random(3);
    int turns = 0;
    for (int stretch = 0; stretch < 4; ++stretch) {
        Bot bot(random.bits());
        bot.scene().on<rpg::TurnStarted>([&turns](const rpg::TurnStarted&) { ++turns; });
        for (int frame = 0; frame < 10'000 && bot.states().size() > 0; ++frame) {
            const std::string& action = random.pick(actions);
            random.chance(0.4F) ? bot.input().press(action) : bot.input().release(action);
            if (random.chance(0.05F)) bot.input().feed(device::MouseMoved{random.point_in({{-20, -20}, {520, 310}})});
            bot.wait(1);
            if (const std::string fault = fault_in(bot.scene()); !fault.empty()) FAIL("a fighter " << fault);
        }
        CHECK(bot.warnings().empty());
    }
    CHECK(turns > 60);
}

} // namespace duel::test
