#include "bot.hpp"

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/topdown.hpp>

#include <malloc.h>

// The sanitizers keep a heap of their own.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT: their name for it

namespace lantern::test {
using namespace septet;
using namespace septet::test;
namespace {

const char* const playthrough = "tests/playthroughs/lantern.input";

/// Runs the game's own program on an input file, and gives its last state.
Value replay(const std::string& input_file) {
    const TempFolder folder;
    const Outcome outcome =
        run_program({built("septet-lantern"), "--headless", "--input", input_file, "--dump", folder / "end.json"});
    CHECK(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return parse_json(folder.read("end.json"), "end.json");
}

bool has_won(const Value& dump) {
    return from_value<Flags>(*dump.find("session")->find("Flags")).is_set("won");
}

/// The bot is mortal and the enemies roll dice, so it has a few tries, as a player would. Those that it
/// loses are kept, to be watched with `--input`.
template <class Play> std::unique_ptr<Bot> succeed(Play play, const std::map<std::string, std::string>& saves = {}) {
    std::string failures;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        auto bot = std::make_unique<Bot>(seed, saves);
        try {
            play(*bot);
            return bot;
        } catch (const Bot::Defeat& defeat) {
            const std::string file = built("lantern-lost-" + std::to_string(seed) + ".input");
            DiskFilesystem().write(file, bot->recording().to_text());
            failures += "\n" + file + ": " + defeat.what();
        }
    }
    throw Error("the bot lost every time:" + failures);
}

void play_all(Bot& bot) {
    play_first_half(bot);
    play_second_half(bot);
}

bool is_open(const Bot& bot, std::string_view door) {
    return !bot.scene().find_named(door)->has<motion::Collider>();
}

/// A cell of floor in each room of the crypt; the first is beyond the Great Hall's moat.
const std::vector<glm::vec2> crypt_cells{{28, 15}, {29, 30}, {16, 30}, {12, 20}, {9, 8},
                                         {49, 18}, {49, 26}, {49, 9},  {29, 11}};

void put_hero(Bot& bot, glm::vec2 cell) {
    bot.hero().teleport({cell * 16.0F + glm::vec2(8, 12), 0});
    bot.hold({}, 3);
}

void put_hero_in_crypt(Bot& bot, glm::vec2 cell) {
    maps::load(bot.scene(), "maps/crypt.tmx", {.spawn = "stairs"});
    put_hero(bot, cell);
}

std::size_t heap_bytes() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) return __sanitizer_get_current_allocated_bytes();
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

bool is_in_a_wall(Entity& hero) {
    const auto& grid = hero.scene().singleton<TileGrid>();
    const Rect box = hero.get<motion::Collider>().bounds(hero.position).grown(glm::vec2(-0.05F));
    const auto corners = {box.position, box.end(), glm::vec2(box.left(), box.bottom()),
                          glm::vec2(box.right(), box.top())};
    return std::ranges::any_of(corners, [&](glm::vec2 corner) {
        return !grid.bounds().contains(corner) || grid.at(grid.cell_at(corner)).solid;
    });
}

} // namespace

TEST_CASE("the recorded playthrough goes from the title to the ending") {
    INFO("If the game has been tuned, record it again: ./dev test lantern [record]");
    CHECK(has_won(replay(project_file(playthrough))));
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    DiskFilesystem().write(project_file(playthrough), succeed(play_all)->recording().to_text());
    CHECK(has_won(replay(project_file(playthrough))));
}

TEST_CASE("a game that is saved half-way is continued and won by another process") {
    const auto before = succeed(play_first_half);
    CHECK(before->warnings().empty());
    REQUIRE_FALSE(before->saves().empty());

    const Bot continued(1, before->saves());
    CHECK(continued.owned("hookshot") == 1);
    CHECK(continued.owned("key") == 1);
    CHECK(continued.flag("weights-solved"));
    CHECK(continued.scene().find_named("cellar chest")->get<props::Chest>().open);
    CHECK(glm::distance(continued.hero().position, before->hero().position) < 16);

    const TempFolder folder;
    const auto after = succeed(play_second_half, before->saves());
    CHECK(after->warnings().empty());
    CHECK(has_won(replay(folder.write("second half.input", after->recording().to_text()))));
}

TEST_CASE("the hero slides along a wall, and the camera follows") {
    Bot bot(1);
    bot.walk_to({30, 14});
    bot.walk_to({26, 14});
    const glm::vec2 scroll = bot.scene().singleton<Camera2D>().scroll;
    bot.walk_to({27, 13});
    bot.hold({"up", "right"}, 25); // into the front of a house
    CHECK(bot.hero().position.y == Approx(13 * 16 + 8));
    CHECK(bot.hero().position.x > 28 * 16 + 8);
    CHECK(bot.scene().singleton<Camera2D>().scroll.x > scroll.x + 16);
}

TEST_CASE("a ghost within sight of the start fades out, hides, and fades in") {
    Bot bot(1);
    bot.hold({}, 2);
    const Entity& ghost = *bot.scene().find_named("sorrel");
    CHECK(bot.scene().singleton<Camera2D>().view({}).contains(ghost.position));
    const float& opacity = ghost.get<pixel::Sprite>().opacity;
    bot.wait_for("see it fade", [&] { return opacity < 0.6F; });
    CHECK(ghost.has<pixel::Sprite>());
    bot.wait_for("see it hide", [&] { return !ghost.has<pixel::Sprite>(); });
    CHECK(opacity == 0);
    bot.wait_for("see it again", [&] { return opacity == 1; });
    CHECK(ghost.has<pixel::Sprite>());
}

TEST_CASE("the crypt stays shut for a hero who turns Maren down") {
    Bot bot(1);
    bot.answer = 1;
    bot.use({21, 15}, {1, 0});
    CHECK_FALSE(is_open(bot, "crypt gate"));
    bot.answer = 0;
    bot.use({21, 15}, {1, 0});
    CHECK(is_open(bot, "crypt gate"));
}

TEST_CASE("Odo's chowder costs five coins and adds a heart, once") {
    Bot bot(1);
    const auto hearts_after_asking = [&](int coins) {
        props::give(bot.scene(), "coin", coins);
        bot.use({27, 20}, {1, 0});
        bot.hold({}, 5);
        return bot.hero().get<combat::Health>().max;
    };
    CHECK(hearts_after_asking(4) == 3);
    CHECK(hearts_after_asking(2) == 4);
    CHECK(hearts_after_asking(9) == 4);
    CHECK(bot.owned("coin") == 10);
}

TEST_CASE("a hero who loses to the Moth continues from the shrine, and finds its gate open again") {
    Bot bot(1);
    put_hero_in_crypt(bot, crypt_cells[0]);
    props::give(bot.scene(), "moth_key");
    bot.use({27, 15}, {-1, 0});
    bot.use({29, 14}, {0, -1});
    bot.walk_to({29, 9});
    CHECK_FALSE(is_open(bot, "roost gate"));
    CHECK_THROWS_WITH(bot.wait_for("stand still", [] { return false; }), mentions("dead"));
    bot.hold({}, 180);
    bot.tap("confirm");
    bot.hold({}, 10);
    CHECK(is_open(bot, "roost gate"));
    CHECK(bot.hero().get<combat::Health>().current == 3);
    CHECK(bot.hero().position.y == Approx(15 * 16 + 12).margin(6));
    CHECK(is_open(bot, "moth door"));
}

TEST_CASE("100,000 frames of random input never leave the hero inside a wall") {
    // Chance alone would never leave the village, so each stretch starts in another room, with both tools.
    const std::vector<std::string> actions{"left", "right",  "up",   "down",     "left",    "right", "up",
                                           "down", "attack", "tool", "interact", "confirm", "jump"};
    Random random(7);
    for (std::size_t stretch = 0; stretch <= crypt_cells.size(); ++stretch) {
        Bot bot(random.bits());
        props::give(bot.scene(), "hookshot");
        props::give(bot.scene(), "ice_rod");
        props::give(bot.scene(), "key", 2);
        if (stretch < crypt_cells.size()) put_hero_in_crypt(bot, crypt_cells[stretch]);
        std::set<std::string> held;
        int in_the_world = 0;
        for (int frame = 0; frame < 10'000; ++frame) {
            if (const std::string& action = random.pick(actions); random.chance(0.3F) && held.erase(action) == 0) {
                held.insert(action);
            }
            // Game over offers to quit, which would end the stretch early.
            const bool dead = bot.playing() && bot.hero().has<combat::Dying>();
            bot.hold(dead ? std::set<std::string>{frame % 2 == 0 ? "confirm" : "attack"} : held);
            if (!bot.playing()) continue;
            ++in_the_world;
            if (is_in_a_wall(bot.hero())) FAIL("in a wall in stretch " << stretch << ", frame " << frame);
        }
        CHECK(in_the_world == 10'000);
        CHECK(bot.warnings().empty());
    }
}

TEST_CASE("memory is flat after 1,000 room changes") {
    Bot bot(1);
    bot.hero().disable<combat::Hurtbox>();
    int changes = 0;
    bot.scene().on<maps::RoomEntered>([&](const maps::RoomEntered&) { ++changes; });
    // Each tour loads both maps anew, and goes round the rooms three times.
    const auto tour_until = [&](int wanted) {
        while (changes < wanted) {
            maps::load(bot.scene(), "maps/village.tmx");
            bot.hold({}, 3);
            maps::load(bot.scene(), "maps/crypt.tmx", {.spawn = "stairs"});
            for (int lap = 0; lap < 3; ++lap) {
                for (const glm::vec2 cell : crypt_cells) put_hero(bot, cell);
            }
        }
        return heap_bytes();
    };
    const std::size_t warm = tour_until(100);
    CHECK(tour_until(changes + 1000) < warm + 16'384);
}

} // namespace lantern::test
