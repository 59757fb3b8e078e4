#include <support/process.hpp>
#include <support/test.hpp>

#include <cavern.hpp>

#include <septet/app/playtest.hpp>
#include <septet/platformer.hpp>
#include <septet/topdown.hpp>

namespace cavern::test {
using namespace septet;
using namespace septet::test;
namespace {

constexpr const char* playthrough = "tests/playthroughs/cavern.input";

/// Plays by the actions and the mouse that a player has. It shoots at whatever it sees, and confirms every line.
class Bot {
public:
    Playtest game{cavern::game(), {.assets = project_file("samples/cavern/assets"), .seed = 1}};

    Bot() { choose_from_title(); }

    void choose_from_title() {
        game.step(30);
        game.tap("confirm");
        REQUIRE(game.step_until([&] { return game.scene().first<Player>() != nullptr; }, 5));
        game.step(40);
    }
    Entity& hero() { return *game.scene().first<Player>(); }
    bool has(const char* flag) { return game.scene().session<Flags>().is_set(flag); }
    int keys() { return game.scene().session<props::Inventory>().count("key"); }

    void fetch_the_gun() {
        walk_to(8.4F);
        game.tap("interact");
        play_until([&] { return has("armed") && !story::busy(game.scene()); });
    }
    void fetch_the_key() {
        walk_to(44.5F);
        int way = 1;
        play_until([&] { return hero().position.y <= 6 * cell && hero().position.x > 47 * cell; },
                   [&] {
                       const auto& body = hero().get<motion::Body>();
                       const bool above = hero().position.y <= 6 * cell;
                       const bool kicks = body.blocked.x != 0 && body.velocity.y > -60 && !above;
                       if (kicks && !held_["jump"]) way = -body.blocked.x;
                       steer(above ? 1 : way);
                       hold("jump", held_["jump"] ? body.velocity.y < -60 : kicks || body.blocked.y > 0);
                   });
        walk_to(58.5F);
        walk_to(44.5F);
        play_until([&] { return hero().position.y > 17 * cell; });
    }
    void beat_the_warden() {
        walk_to(64);
        play_until([&] { return has("warden"); }, [&] { head_for(63); });
    }
    /// Jumps at walls and before holes.
    void walk_to(float column) {
        play_until([&] { return has("won") || std::abs(hero().position.x - column * cell) < 4; },
                   [&] { head_for(column); });
    }

private:
    static constexpr float cell = 16;

    static bool is_bridge(float x) { return x >= 30 * cell && x <= 38 * cell; }

    void play_until(FunctionRef<bool()> done, FunctionRef<void()> move) {
        for (int frame = 0; !done(); ++frame) {
            INFO("the hero is at " << hero().position.x / cell << ", " << hero().position.y / cell);
            if (frame > 60 * 60) FAIL("the bot is stuck");
            hold("confirm", story::busy(game.scene()) && frame % 40 == 0);
            if (frame % 6 == 0) shoot();
            move();
            game.step();
        }
        steer(0);
        for (const char* action : {"jump", "attack", "confirm"}) hold(action, false);
        game.step(2);
    }
    void play_until(FunctionRef<bool()> done) {
        play_until(done, [] {});
    }
    void head_for(float column) {
        const float gap = column * cell - hero().position.x;
        const int way = std::abs(gap) < 3 ? 0 : (gap > 0 ? 1 : -1);
        steer(way);
        const auto& body = hero().get<motion::Body>();
        const auto& grid = game.scene().singleton<TileGrid>();
        const glm::vec2 ahead = glm::vec2(hero().position) + glm::vec2(way * 2, 2);
        const bool hole = way > 0 && ahead.y > 18 * cell && !is_bridge(ahead.x) && !grid.at(grid.cell_at(ahead)).solid;
        hold("jump", held_["jump"] ? body.velocity.y < 0 : body.blocked.y > 0 && (body.blocked.x != 0 || hole));
    }
    void shoot() {
        Scene& scene = game.scene();
        const glm::vec2 eye = glm::vec2(hero().position) - glm::vec2(0, 5);
        const Rect view = scene.singleton<Camera2D>().view(scene.singleton<Screen>());
        std::optional<glm::vec2> target;
        scene.each<const combat::Hurtbox, const combat::Health, Without<Player>, Without<combat::Dying>>(
            [&](Entity& enemy, const combat::Hurtbox& box, const combat::Health&) {
                const glm::vec2 at = box.area.moved(enemy.position).center();
                if (!view.contains(at) || motion::cast(scene, Ray{eye, at}, {.mask = motion::layer::walls})) return;
                if (!target || glm::distance(eye, at) < glm::distance(eye, *target)) target = at;
            });
        if (target) game.point(glm::round(*target - view.position));
        hold("attack", target.has_value());
    }
    void steer(int way) {
        hold("left", way < 0);
        hold("right", way > 0);
    }
    void hold(const char* action, bool down) {
        if (std::exchange(held_[action], down) != down) down ? game.press(action) : game.release(action);
    }

    std::map<std::string, bool> held_;
};

} // namespace

TEST_CASE("the recorded playthrough wins") {
    INFO("If the game has been tuned, record it again: ./dev test cavern [record]");
    const TempFolder folder;
    const Outcome outcome = run_program(
        {built("septet-cavern"), "--headless", "--input", project_file(playthrough), "--dump", folder / "end.json"});
    CHECK(outcome.err.empty());
    const auto flags = from_value<Flags>(parse_json(folder.read("end.json"), "end.json").at("session").at("Flags"));
    CHECK((flags.is_set("armed") && flags.is_set("warden") && flags.is_set("won")));
}

TEST_CASE("the bot records a new playthrough", "[.record]") {
    Bot bot;
    bot.fetch_the_gun();
    bot.fetch_the_key();
    bot.beat_the_warden();
    bot.walk_to(91);
    bot.game.step(120);
    REQUIRE(bot.has("won"));
    DiskFilesystem().write(project_file(playthrough), bot.game.recording().to_text());
}

TEST_CASE("sparks chain, the door takes the key, and a save keeps the gun and the open door") {
    Bot bot;
    int arcs = 0;
    bot.game.scene().on<combat::Arced>([&](const combat::Arced&) { ++arcs; });
    bot.fetch_the_gun();
    bot.fetch_the_key();
    CHECK(arcs > 0);
    CHECK(bot.keys() == 1);
    bot.walk_to(57);
    CHECK(bot.keys() == 0);
    const int coins = bot.game.scene().session<props::Inventory>().count("coin");
    CHECK(coins > 0);

    for (const char* action : {"pause", "down", "confirm", "down", "down", "confirm"}) { // Save, and Quit
        bot.game.tap(action);
        bot.game.step(4);
    }
    bot.game.step(60);
    REQUIRE(bot.game.scene().first<Player>() == nullptr);
    bot.choose_from_title();
    CHECK(bot.hero().has<combat::Shooter>());
    CHECK(bot.game.scene().session<props::Inventory>().count("coin") == coins);
    bot.walk_to(49);
    CHECK(bot.game.warnings().empty());
}

TEST_CASE("the warden's claws turn with it, and hurt a hero who stands under it") {
    Bot bot;
    Scene& scene = bot.game.scene();
    scene.session<Flags>().set("awake");
    scene.remove_system<combat::SpawnerSystem>();
    bot.hero().teleport({73 * 16, 18 * 16, 0});
    EntityId blamed;
    scene.on<combat::Damaged>([&](const combat::Damaged& hit) { blamed = hit.damage.source; });
    REQUIRE(bot.game.step_until([&] { return static_cast<bool>(blamed); }, 20));
    const Entity* limb = scene.find(blamed);
    REQUIRE(limb->parent() != nullptr);
    const Entity* body = limb->parent()->parent() != nullptr ? limb->parent()->parent() : limb->parent();
    CHECK(body->prefab() == "warden");
}

} // namespace cavern::test
