#include "bot.hpp"

namespace tumble::test {
using namespace septet;
using septet::test::built;
using septet::test::project_file;
namespace {

constexpr std::string_view playthrough = "tests/playthroughs/tumble.input";

std::string dump_after_playthrough() {
    const septet::test::TempFolder folder;
    const auto outcome = septet::test::run_program(
        {built("septet-tumble"), "--headless", "--input", project_file(playthrough), "--dump", folder / "dump.json"});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return folder.read("dump.json");
}

bool shows_a_win(const std::string& dumped) {
    return to_json(parse_json(dumped, "dump.json").at("session")).find("\"won\"") != std::string::npos;
}

} // namespace

TEST_CASE("the recorded playthrough wins, with equal dumps on every run") {
    INFO("If the game has been tuned, record it again: ./dev test tumble [record]");
    const std::string first = dump_after_playthrough();
    CHECK(shows_a_win(first));
    CHECK((first == dump_after_playthrough()));
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    Bot bot;
    play_all(bot);
    REQUIRE(bot.has_won());
    DiskFilesystem().write(project_file(playthrough), bot.game.recording().to_text());
    CHECK(shows_a_win(dump_after_playthrough()));
}

TEST_CASE("the playthrough still wins when every body starts a little out of place") {
    Playtest game(show_title, {.assets = project_file("samples/tumble/assets"), .input = project_file(playthrough)});
    REQUIRE(game.step_until([&] { return game.scene().first<Player>() != nullptr; }));
    Random chance(GENERATE(1U, 2U));
    game.scene().each<bullet::Collider, Without<bullet::Solid>>([&](Entity& entity, bullet::Collider&) {
        const glm::vec2 aside = chance.direction() * 0.005F;
        entity.position += glm::vec3(aside.x, 0, aside.y);
    });
    game.step(game.last_frame() - game.frame());
    CHECK(game.scene().session<Flags>().is_set("won"));
    CHECK(game.scene().singleton<Score>().dips == 0);
}

TEST_CASE("left alone, the stacks stand, the drawbridge stays up and the gap cannot be jumped") {
    Bot bot;
    std::map<EntityId, glm::vec3> starts;
    Scene& scene = bot.game.scene();
    scene.each<const Noisy, Without<bullet::Joint>>(
        [&](Entity& entity, const Noisy&) { starts[entity.id()] = entity.position; });
    bot.game.step(400);
    const auto moved = std::ranges::count_if(starts, [&](const auto& start) {
        return glm::distance(scene.find(start.first)->position, start.second) > 0.05F;
    });
    CHECK(moved == 1); // the crate on the seesaw

    bot.hero().teleport({1, 0, -6});
    bot.game.press("up");
    bot.wait_for("the edge", [&] { return bot.hero().position.z < -10.2F; });
    bot.game.press("jump");
    bot.wait_for("the sea", [&] { return bot.score().dips == 1; });
    CHECK(glm::distance(bot.hero().position, {0, 0, 6}) < 0.1F);
    CHECK(std::abs(scene.find_named("drawbridge")->get<bullet::Joint>().angle) < 0.01F);
}

TEST_CASE("a ball that is thrown in the sea comes back") {
    Bot bot;
    bot.walk_to_z(0.2F);
    bot.game.tap("attack");
    const Entity* ball = bot.game.scene().find(bot.hero().get<Carrier>().held);
    REQUIRE(ball != nullptr);
    bot.walk_to_z(8);
    bot.game.tap("attack");
    bot.wait_for("the splash", [&] { return ball->position.y < sea_level; });
    bot.game.step(240);
    CHECK(glm::distance(ball->position, {0, 0.35F, -1}) < 0.2F);
}

TEST_CASE("a thrown ball brings the gem down from the crates") {
    Bot bot;
    bot.walk_to_z(0.2F);
    bot.game.tap("attack");
    bot.hero().teleport({-6, 0, -1.5F});
    bot.game.step(20);
    const Entity& prize = *bot.game.scene().first<Gem, bullet::Body>();
    REQUIRE(prize.position.y > 3.9F);
    bot.game.tap("attack");
    bot.wait_for("the gem to fall", [&] { return prize.position.y < 3; });
    const int before = bot.score().gems;
    bot.hero().teleport(prize.position);
    bot.game.step(2);
    CHECK(bot.score().gems == before + 1);
}

TEST_CASE("wild play among the toys breaks nothing, and nobody is lost") {
    Bot bot;
    Random chance(3);
    const std::array<glm::vec3, 9> spots{{{-6, 1, -4},
                                          {-9, 1, 5},
                                          {6.5F, 2, 0},
                                          {7, 2, 7.5F},
                                          {8, 3, -5},
                                          {0, 1, -20},
                                          {-6.5F, 1, -24},
                                          {0, 3, -36},
                                          {0, 3, -46}}};
    for (const glm::vec3 spot : spots) {
        bot.hero().teleport(spot);
        for (int leg = 0; leg < 20; ++leg) {
            const glm::vec3 back = spot - bot.hero().position;
            bot.game.set_axis("move", direction_of(chance.direction() + glm::vec2(back.x, back.z) / 3.0F));
            bot.game.tap(chance.chance(0.3F) ? "jump" : "attack");
            bot.game.step(15);
            REQUIRE(bot.hero().position.y > sea_level - 4);
            REQUIRE(bot.hero().position.y < 8);
        }
    }
    Scene& scene = bot.game.scene();
    CHECK(static_cast<int>(scene.count<Gem>()) + bot.score().gems == bot.score().all_gems);
    scene.each<const bullet::Body>([](Entity&, const bullet::Body& body) { CHECK(glm::length(body.velocity) < 40); });
    CHECK(bot.game.warnings().empty());
}

TEST_CASE("pausing stops the playground, and the game can be started again") {
    Bot bot;
    bot.walk_to_z(1.5F);
    REQUIRE(bot.score().gems == 1);
    bot.game.tap("pause");
    bot.game.step(5);
    const float paused_at = bot.score().seconds;
    bot.game.step(30);
    CHECK(bot.score().seconds == paused_at);
    for (const char* action : {"down", "down", "confirm"}) bot.game.tap(action);
    bot.game.step(60);
    CHECK(bot.score().gems == 0);
    CHECK(bot.hero().position.z == Approx(6));
    CHECK(bot.game.warnings().empty());
}

} // namespace tumble::test
