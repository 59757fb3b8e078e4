#include <support/process.hpp>
#include <support/test.hpp>

#include <vault.hpp>

#include <septet/app/playtest.hpp>
#include <septet/level3d.hpp>

namespace vault::test {
using namespace septet;
using namespace septet::test;
namespace {

constexpr const char* playthrough = "tests/playthroughs/vault.input";

/// Plays with a pad's sticks and buttons. It walks the guards' paths, and stops to throw fire at whatever it sees.
class Bot {
public:
    Playtest game{vault::game(), {.assets = project_file("samples/vault/assets"), .seed = 1}};
    bool fights = true;

    Bot() { choose_from_title(); }

    void choose_from_title() {
        game.step(30);
        game.tap("confirm");
        REQUIRE(game.step_until([&] { return game.scene().first<Player>() != nullptr; }, 5));
        game.step(40);
    }
    Entity& hero() { return *game.scene().first<Player>(); }
    Entity& named(std::string_view name) { return *game.scene().find_named(name); }
    bool has(const char* flag) { return game.scene().session<Flags>().is_set(flag); }

    void walk_to(glm::vec3 goal) {
        play_until([&] { return has("won") || glm::distance(hero().position, goal) < 0.4F; },
                   [&] {
                       const auto path = navigation::find_path(game.scene(), hero().position, goal);
                       const auto is_ahead = [&](glm::vec3 at) { return glm::distance(at, hero().position) > 0.35F; };
                       const bool turns = path && std::ranges::any_of(*path, is_ahead);
                       const glm::vec3 next = turns ? *std::ranges::find_if(*path, is_ahead) : goal;
                       hold("up", look_at(next + eyes().offset) < 0.4F);
                   });
    }
    void use(std::string_view name, glm::vec3 from) {
        walk_to(named(name).position * glm::vec3(1, 0, 1) + from);
        play_until([&] { return look_at(bullet::center_of(named(name))) < 0.05F; }, [] {});
        game.tap("interact");
        game.step(40);
    }

private:
    polygon::FirstPersonCamera& eyes() { return hero().get<polygon::FirstPersonCamera>(); }

    void play_until(FunctionRef<bool()> done, FunctionRef<void()> move) {
        for (int frame = 0; !done(); ++frame) {
            INFO("the hero is at " << hero().position.x << ", " << hero().position.y << ", " << hero().position.z);
            if (frame > 60 * 60) FAIL("the bot is stuck");
            hold("confirm", story::busy(game.scene()) && frame % 40 == 0);
            const std::optional<glm::vec3> enemy = fights ? nearest_enemy() : std::nullopt;
            hold("attack", enemy && look_at(*enemy) < 0.1F);
            enemy ? hold("up", false) : move();
            game.step();
        }
        for (const char* action : {"up", "attack", "confirm"}) hold(action, false);
        aim({});
        game.step(2);
    }
    std::optional<glm::vec3> nearest_enemy() {
        const glm::vec3 eye = hero().position + eyes().offset;
        std::optional<glm::vec3> nearest;
        game.scene().each<const combat::Health, Without<Player>, Without<combat::Dying>>([&](Entity& enemy,
                                                                                             const combat::Health&) {
            const glm::vec3 at = bullet::center_of(enemy) + glm::vec3(0, 0.3F, 0);
            const bool nearer = glm::distance(eye, at) < (nearest ? glm::distance(eye, *nearest) : 12);
            const auto is_hidden = [&](glm::vec3 aside) {
                return bullet::cast(game.scene(), Ray3D{eye + aside, at + aside}, {.mask = bullet::layer::walls})
                    .has_value();
            };
            const std::array<glm::vec3, 4> sides{{{0.2F, 0, 0}, {-0.2F, 0, 0}, {0, -0.3F, 0.2F}, {0, -0.3F, -0.2F}}};
            if (nearer && std::ranges::none_of(sides, is_hidden)) nearest = at;
        });
        return nearest;
    }
    /// Gives the radians that are left to turn.
    float look_at(glm::vec3 point) {
        const glm::vec3 way = point - hero().position - eyes().offset;
        const glm::vec2 left{std::remainder(eyes().yaw - std::atan2(-way.x, -way.z), 2 * std::numbers::pi_v<float>),
                             std::atan2(-way.y, std::hypot(way.x, way.z)) - eyes().pitch};
        aim(glm::round(glm::clamp(left * 6.0F, -0.7F, 0.7F) * 8.0F) / 8.0F);
        return glm::length(left);
    }
    void aim(glm::vec2 tilt) {
        if (std::exchange(tilt_, tilt) != tilt) game.set_axis("aim", tilt);
    }
    void hold(const char* action, bool down) {
        if (std::exchange(held_[action], down) != down) down ? game.press(action) : game.release(action);
    }

    std::map<std::string, bool> held_;
    glm::vec2 tilt_{};
};

constexpr float upstairs = 3.6F;

} // namespace

TEST_CASE("the recorded playthrough wins") {
    INFO("If the game has been tuned, record it again: ./dev test vault [record]");
    const TempFolder folder;
    const Outcome outcome = run_program(
        {built("septet-vault"), "--headless", "--input", project_file(playthrough), "--dump", folder / "end.json"});
    CHECK(outcome.err.empty());
    const auto flags = from_value<Flags>(parse_json(folder.read("end.json"), "end.json").at("session").at("Flags"));
    CHECK((flags.is_set("lever") && flags.is_set("turret") && flags.is_set("captain") && flags.is_set("won")));
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    Bot bot;
    bot.use("Shrine", {-0.8F, 0, 0.6F});
    bot.use("Hall door", {0, 0, 1});
    bot.use("Lever", {0, upstairs, 1});
    bot.use("Chest", {0.6F, upstairs, 1.2F});
    REQUIRE(bot.has("captain"));
    if (const Entity* key = bot.game.scene().first<props::Pickup, Without<Origin>, polygon::Visual>())
        bot.walk_to(key->position);
    bot.use("Vault door", {0, 0, 1});
    bot.walk_to({0, 0, -23.2F});
    bot.game.step(120);
    REQUIRE(bot.has("won"));
    DiskFilesystem().write(project_file(playthrough), bot.game.recording().to_text());
}

TEST_CASE("a guard chases the hero up the stairs, with its halberd in its hand") {
    Bot bot;
    bot.fights = false;
    bot.walk_to({0, 0, -4});
    bot.named("Turret").terminate();
    Entity& guard = bot.named("Sentry");
    guard.remove<combat::Aggro>();
    guard.get<combat::Chase>().target = bot.hero().id();
    bot.hero().teleport({0, upstairs, -18});
    REQUIRE(bot.game.step_until([&] { return glm::distance(guard.position, bot.hero().position) < 1.2F; }, 20));
    CHECK(glm::distance(guard.first_child()->position, polygon::bone_of(guard, "hand").position) < 0.1F);
}

TEST_CASE("the shrine saves, and the title goes on from there with the door open") {
    Bot bot;
    bot.use("Hall door", {0, 0, 1});
    bot.use("Shrine", {-0.8F, 0, 0.6F});
    const glm::vec3 rested = bot.hero().position;
    bot.game.tap("pause");
    bot.game.step(10);
    bot.game.click("Quit");
    bot.game.step(60);
    REQUIRE(bot.game.scene().first<Player>() == nullptr);
    bot.choose_from_title();
    CHECK(glm::distance(bot.hero().position, rested) < 0.1F);
    CHECK(bot.named("Hall door").get<props::Door>().open == true);
    CHECK(bot.game.warnings().empty());
}

} // namespace vault::test
