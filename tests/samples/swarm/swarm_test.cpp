#include "bot.hpp"

#include <support/process.hpp>
#include <support/test.hpp>
#include <swarm.hpp>

#include <septet/survivors.hpp>

#include <numbers>
#include <set>

namespace swarm::test {
using namespace septet;
using namespace septet::test;
namespace {

const char* const playthrough = "tests/playthroughs/swarm.input";

/// Runs the game's own program, and gives the text of its last state.
std::string dump_after(std::vector<std::string> flags, int threads) {
    const TempFolder folder;
    flags.insert(flags.begin(), {built("septet-swarm"), "--headless", "--threads", std::to_string(threads), "--dump",
                                 folder / "end.json"});
    const Outcome outcome = run_program(flags);
    CHECK(outcome.err.empty());
    REQUIRE(outcome.status == 0);
    return folder.read("end.json");
}

bool has_won(const std::string& dump) {
    const Value state = parse_json(dump, "end.json");
    const Value* flags = state.at("session").find("Flags");
    return flags != nullptr && from_value<Flags>(*flags).is_set("won");
}

bool is_off_the_ground(const Entity& walker) {
    const auto& grid = walker.scene().singleton<TileGrid>();
    const Rect box = walker.get<motion::Collider>().bounds(walker.position).grown(glm::vec2(-0.05F));
    const auto corners = {box.position, box.end(), glm::vec2(box.left(), box.bottom()),
                          glm::vec2(box.right(), box.top())};
    return std::ranges::any_of(corners, [&](glm::vec2 corner) {
        return !grid.bounds().contains(corner) || grid.at(grid.cell_at(corner)) != Terrain{};
    });
}

/// How many enemies are in each of four rings of equal area round the witch.
std::array<int, 4> ring_counts(Scene& scene, int enemies) {
    std::array<int, 4> counts{};
    const glm::vec3 center = scene.first<survivors::Survivor>()->position;
    scene.each<survivors::Hunter>([&](Entity& enemy, auto&) {
        const float distance = glm::distance(enemy.position, center);
        const float share =
            std::numbers::pi_v<float> * distance * distance / (static_cast<float>(enemies) * room_per_enemy);
        if (share < 1.1F) ++counts[std::min<std::size_t>(static_cast<std::size_t>(share * 4), 3)];
    });
    return counts;
}

} // namespace

TEST_CASE("the recorded playthrough wins, with equal dumps on one and two threads") {
    INFO("If the game has been tuned, record it again: ./dev test swarm [record]");
    const std::string alone = dump_after({"--input", project_file(playthrough)}, 1);
    CHECK(has_won(alone));
    CHECK(alone.find("Arsenal") != std::string::npos);
    const bool equal = alone == dump_after({"--input", project_file(playthrough)}, 2);
    CHECK(equal);
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    // It is mortal and the cards are random, so it has a few tries, as a player would.
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Playtest game(title_screen, options_for(seed));
        begin_run(game);
        const bool won = play_run(game);
        const auto& run = game.scene().singleton<survivors::Run>();
        WARN("seed " << seed << ": " << run.steps / 60 << " seconds, " << run.kills << " kills");
        if (!won) continue;
        game.step(360); // to the picture of the dawn
        DiskFilesystem().write(project_file(playthrough), game.recording().to_text());
        CHECK(has_won(dump_after({"--input", project_file(playthrough)}, 1)));
        return;
    }
    FAIL("the bot lost every time");
}

TEST_CASE("a witch who stands still is dead long before dawn, and can play again") {
    Playtest game(title_screen, options_for(3));
    begin_run(game);
    Scene& scene = game.scene();
    scene.remove_system<survivors::UpgradeMenuSystem>();
    const auto& run = scene.singleton<survivors::Run>();
    REQUIRE(game.step_until([&] { return run.outcome == survivors::RunOutcome::lost; }, 120));
    game.step(120);
    game.tap("confirm");
    game.step(5);
    CHECK(run.outcome == survivors::RunOutcome::open);
    CHECK(run.steps < 10);
    CHECK(scene.count<pixel::Emitter>() == 11);
    CHECK(scene.first<survivors::Survivor>()->get<combat::Health>().current == 100);
    CHECK(game.warnings().empty());
}

TEST_CASE("the dawn leads back to the title, where Quit ends the game") {
    Playtest game(title_screen, options_for(1));
    begin_run(game);
    game.scene().singleton<survivors::Rules>().seconds = 1;
    game.step(420);
    CHECK(game.scene().session<Flags>().is_set("won"));
    CHECK(game.scene().states().size() == 3);
    game.tap("confirm");
    game.step(60);
    CHECK(game.scene().states().size() == 1);
    game.tap("up");
    game.tap("confirm");
    CHECK_FALSE(game.step(60)); // it fades out
}

TEST_CASE("random input, through menus, deaths and new runs, never leaves a walker in a wall") {
    const std::vector<std::string> actions{"left", "right", "up", "down", "confirm"};
    Random random(11);
    Playtest game(moor, options_for(5));
    // Late in the night, where every kind of enemy comes, and with a pause now and then.
    game.step(2);
    game.scene().singleton<survivors::Run>().steps = 14100;
    std::set<std::string> held;
    int deaths = 0;
    game.scene().on<survivors::RunEnded>([&](const survivors::RunEnded&) { ++deaths; });
    for (int frame = 0; frame < 6000; frame += 5) {
        // Up and down would find Quit in a menu.
        const bool menus = game.scene().states().size() > 1;
        const std::string& action = random.pick(actions);
        if (held.erase(action) != 0) {
            game.release(action);
        } else if (!menus || (action != "up" && action != "down")) {
            held.insert(action);
            game.press(action);
        }
        if (frame % 1000 == 500 && !menus) game.tap("pause");
        REQUIRE(game.step(5));
        game.scene().each<const motion::Body>([&](Entity& entity, const motion::Body& body) {
            if (frame % 50 != 0 && !entity.has<Player>()) return;
            if (body.blocked_by != motion::layer::none && is_off_the_ground(entity)) FAIL("in a wall at " << frame);
        });
    }
    CHECK(deaths > 0);
    CHECK(game.warnings().empty());
}

TEST_CASE("a siege holds its number and its density round a witch who does not die") {
    constexpr int enemies = 2000;
    Playtest game([](Scene& scene) { siege(scene, enemies); }, options_for(1));
    Scene& scene = game.scene();
    for (int second = 0; second < 30; ++second) {
        game.step(60);
        // The replacements of the last step are not yet admitted.
        CHECK(scene.count<survivors::Hunter>() == Approx(enemies).margin(10));
    }
    for (const int count : ring_counts(scene, enemies)) CHECK(count == Approx(enemies / 4.0).epsilon(0.15));
    CHECK(scene.singleton<survivors::Run>().kills > 100);
    CHECK(scene.singleton<survivors::Run>().outcome == survivors::RunOutcome::open);
    CHECK(scene.states().size() == 1);
    scene.remove_system<survivors::WeaponSystem>();
    scene.remove_system<combat::HitboxSystem>();
    scene.remove_system<combat::ExplosionSystem>();
    game.step(2);
    CHECK(scene.count<survivors::Hunter>() == enemies);
}

TEST_CASE("a siege is the same on one and two threads") {
    const std::vector<std::string> flags{"--enemies", "3000", "--frames", "120"};
    const bool equal = dump_after(flags, 1) == dump_after(flags, 2);
    CHECK(equal);
}

TEST_CASE("a number of enemies that cannot be held is refused") {
    const Outcome outcome = run_program({built("septet-swarm"), "--headless", "--frames", "1", "--enemies", "-5"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("--enemies must be from 1 to 1000000"));
}

} // namespace swarm::test
