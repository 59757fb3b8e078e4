#include <septet/bullet.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/flow.hpp>
#include <support/test.hpp>

namespace septet::flow {
namespace {

using test::error_of;
using test::mentions;

Entity& spawn_hero(Scene& scene, glm::vec3 position = {}, int index = 0) {
    Entity& hero = scene.spawn(position);
    hero.add<Player>({index});
    hero.add<Hero>();
    hero.add<combat::Health>({3});
    return hero;
}

void set_up_arena(Scene& scene) {
    scene.add_bundle<combat::CombatBundle>();
    scene.add_bundle<FlowBundle>();
    spawn_hero(scene, {5, 6, 0});
}

/// A game that is run as `run` would.
struct FlowGame {
    explicit FlowGame(const StateSetup& first, const Services& services = {}) : states(services) {
        states.push(first);
        wait(2);
    }

    Scene& scene() const { return *states.top_scene(); }
    Entity& hero() const { return *scene().first<Hero>(); }
    combat::Health& health() const { return hero().get<combat::Health>(); }
    bool playing() const { return scene().first<Hero>() != nullptr; }

    void wait(int frames) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    /// Presses each in turn, and waits for a fade.
    void tap(std::initializer_list<const char*> actions) {
        for (const char* action : actions) {
            states.services().input->press(action);
            wait(1);
            states.services().input->release(action);
            wait(2);
        }
        wait(25);
    }
    std::size_t sprites() {
        NullRenderer renderer;
        states.render(renderer);
        return renderer.stats().sprites;
    }

    StateStack states;
};

const std::initializer_list<const char*> pause_and_quit{"pause", "up", "confirm"};

TEST_CASE("any save has the health that the hero has just then") {
    FlowGame game(set_up_arena);
    game.health().current = 1;
    save_game(game.scene(), "slot");
    new_game(game.scene());
    load_game(game.scene(), "slot");
    const auto recorded = [&] { return game.scene().session<Progress>().heroes.at(0).value().health.current; };
    CHECK(recorded() == 1);

    // But a loaded game that is saved again at once stays as it was.
    game.health().current = 2;
    game.wait(1);
    load_game(game.scene(), "slot");
    save_game(game.scene(), "copy");
    load_game(game.scene(), "copy");
    CHECK(recorded() == 1);
}

TEST_CASE("a script's screen stops the game, cannot be cancelled, and gives the choice") {
    FlowGame game(set_up_arena);
    Scene& scene = game.scene();
    const Value::List arguments{"Victory", Value::List{"Score 3", "Time 0:40"}, "Again", "Quit"};
    Value chosen;
    scene.start([&]() -> Routine { chosen = co_await run_command(scene, "show-screen", {}, arguments); });
    game.wait(2);
    game.tap({"cancel"});
    CHECK(game.states.size() == 2);
    game.tap({"down", "confirm"});
    CHECK((game.states.size() == 1 && chosen == 1));
}

TEST_CASE("the pause menu stops the scene, saves and quits") {
    FlowGame game(set_up_arena);
    game.scene().singleton<MenuSettings>().save_slot = "slot";
    game.tap({"pause"});
    const std::uint64_t frame = game.scene().frame();
    game.tap({"down", "confirm"});
    CHECK((game.scene().frame() == frame && screen_open(game.scene())));
    CHECK(saved_games(game.scene()).size() == 1);
    game.tap({"pause"});
    CHECK((game.states.size() == 1 && !screen_open(game.scene())));
    game.tap(pause_and_quit);
    CHECK(game.states.size() == 0);
}

TEST_CASE("a game adds entries to the pause menu, and says when it may open") {
    FlowGame game(set_up_arena);
    bool allowed = false;
    std::size_t states_at_action = 0;
    const auto action = [&](Scene& scene) { states_at_action = scene.states().size(); };
    game.scene().singleton<PauseMenu>() = {.entries = {save_entry(), action_entry("Act", action)},
                                           .allowed = [&](const Scene&) { return allowed; }};
    game.tap({"pause", "confirm"});
    CHECK(states_at_action == 0);
    allowed = true;
    game.tap({"pause", "confirm"}); // with no slot, "Save" is left out
    CHECK(states_at_action == 1);
}

TEST_CASE("the game runs on behind a live screen, whose menu comes after the delay") {
    FlowGame game(set_up_arena);
    Scene& scene = game.scene();
    scene.start([&scene] {
        return show_screen(scene, {.entries = {resume_entry()}, .heading = "Won", .delay = 1, .live = true});
    });
    game.wait(1);
    game.tap({"pause", "confirm"});
    CHECK((screen_open(scene) && scene.frame() == game.states.frame()));
    game.wait(40);
    game.tap({"confirm"});
    CHECK_FALSE(screen_open(scene));
}

TEST_CASE("a title continues the game that was saved, and a new game starts afresh") {
    FlowGame game(with_title({.name = "Quest", .game = set_up_arena, .save_slots = {"quest"}}));
    game.tap({"confirm"});
    game.health().current = 2;
    call_command(game.scene(), "save-game");
    CHECK(game.scene().singleton<Hud>().notice == "Saved");
    game.health().current = 1;
    game.tap(pause_and_quit);
    REQUIRE_FALSE(game.playing());
    game.tap({"confirm"}); // the cursor is on "Continue"
    CHECK(game.health().current == 2);
    game.tap(pause_and_quit);
    game.tap({"up", "confirm", "confirm"}); // "No", to overwriting the save
    REQUIRE_FALSE(game.playing());
    game.tap({"up", "confirm", "down", "confirm"});
    CHECK(game.health().current == 3);
    game.tap(pause_and_quit);
    game.tap({"down", "down", "confirm"});
    CHECK(game.states.size() == 0);
}

TEST_CASE("with several slots, a used one is given up only if the player agrees") {
    FlowGame game(with_title({.game = set_up_arena, .save_slots = {"A", "B"}}));
    const auto slot = [&] { return save_slot_of(game.scene()); };
    game.tap({"confirm", "confirm"});
    game.health().current = 2;
    game.tap({"pause", "down", "confirm", "confirm", "pause"});
    CHECK(saved_games(game.scene()) == std::vector<std::string>{"A"});
    game.tap(pause_and_quit);

    game.tap({"up", "confirm", "up", "confirm", "confirm"}); // A, and then "No"
    CHECK_FALSE(game.playing());
    game.tap({"down", "confirm"});
    CHECK((slot() == "B" && game.health().current == 3));
    game.tap({"pause", "down", "confirm", "up", "confirm", "confirm", "cancel", "pause"}); // not over A either
    CHECK(slot() == "B");
    game.tap(pause_and_quit);

    game.tap({"confirm", "confirm"}); // "Continue" skips the empty B
    CHECK((slot() == "A" && game.health().current == 2));
    game.tap(pause_and_quit);
    game.tap({"up", "confirm", "up", "confirm", "down", "confirm"});
    CHECK((slot() == "A" && game.health().current == 3));
}

TEST_CASE("a save that cannot be read is told of, and stays as it is") {
    const Services services{.saves = std::make_shared<MemoryFilesystem>()};
    services.saves->write("A.save.json", "{oops");
    FlowGame game(with_title({.game = set_up_arena, .save_slots = {"A", "B"}}), services);
    game.tap({"confirm", "confirm"});
    CHECK((story::busy(game.scene()) && !game.playing()));
    CHECK(services.saves->read("A.save.json") == "{oops");
}

TEST_CASE("a title with nothing to play, saving with no slot and a HUD box with no HUD are errors") {
    CHECK_THAT(error_of([] { const FlowGame game(with_title({})); }), mentions("needs a `game`"));
    const FlowGame game(set_up_arena);
    CHECK_THAT(error_of([&] { call_command(game.scene(), "save-game"); }), mentions("no save slot"));
    CHECK_THAT(error_of([] { hud_box(Scene(), ui::Anchor::top, {1, 1}); }), mentions("FlowBundle"));
}

TEST_CASE("the game is over for heroes who stay dead, and with no map they are back where they began") {
    using combat::AfterDeath;
    const auto then = GENERATE(AfterDeath::remove, AfterDeath::remain, AfterDeath::respawn);
    const bool is_hero = GENERATE(true, false);
    FlowGame game(set_up_arena);
    int overs = 0;
    game.scene().on<GameOver>([&](const GameOver&) { ++overs; });
    Entity& hero = game.hero();
    hero.set<combat::Mortal>({.then = then, .respawn_at = {5, 6, 0}});
    hero.teleport({50, 0, 0});
    game.health().current = 0;
    if (!is_hero) hero.remove<Hero>();
    game.wait(120);
    CHECK(overs == (is_hero && then != AfterDeath::respawn ? 1 : 0));
    if (is_hero) CHECK((game.health().current == 3 && game.hero().position == glm::vec3(5, 6, 0)));
}

TEST_CASE("a hero's health goes into a scene that is pushed, and comes back") {
    FlowGame game(set_up_arena);
    game.health().current = 1;
    game.wait(1);
    game.states.push(set_up_arena);
    game.wait(1);
    CHECK(game.health().current == 1);
    props::give(game.scene(), "heart_container");
    game.wait(2);
    game.states.pop();
    game.wait(1);
    CHECK((game.health().max == 4 && game.health().current == 4));

    game.states.push([](Scene&) {}); // as a battle, which writes to the covered hero
    game.wait(1);
    game.states.pop();
    game.health().current = 2;
    game.wait(2);
    CHECK(record_of(game.hero())->health.current == 2);
}

TEST_CASE("dialogue stops the shared systems in any order of bundles, and a system that has a group keeps it") {
    Scene scene;
    scene.add_bundle<combat::CombatBundle>();
    scene.schedule<combat::StatusSystem>().group("own");
    scene.add_bundle<FlowBundle>();
    scene.add_bundle<props::PropsBundle>();
    scene.step();
    std::map<std::string, std::string> groups;
    for (const SystemInfo& system : scene.systems()) groups[system.name] = system.group;
    CHECK(groups.at("StatusSystem") == "own");
    CHECK(groups.at("ChaseSystem") == "enemies");
    for (const char* name : {"BodySystem", "ProjectileSystem", "OrbitSystem", "PickupSystem", "MagnetSystem"})
        CHECK(groups.at(name) == "player");
}

TEST_CASE("HUD boxes never overlap, and are in the same places in each picture") {
    FlowGame game(set_up_arena);
    std::vector<Rect> boxes;
    game.scene().add_system("Pieces", Pass::render, [&](const Scene& scene, RenderContext&) {
        Random random(3);
        boxes.clear();
        for (int i = 0; i < 30; ++i) {
            const glm::vec2 size(random.real(1, 200), random.real(1, 20));
            boxes.push_back(hud_box(scene, static_cast<ui::Anchor>(i % 9), size));
        }
    });
    game.wait(1);
    game.sprites();
    const std::vector<Rect> first = boxes;
    game.sprites();
    CHECK(boxes == first);
    CHECK(boxes.at(0).position == glm::vec2(4, 16)); // under the hearts
    for (const Rect& box : boxes) {
        CHECK(std::ranges::count_if(boxes, [&](const Rect& other) { return overlaps(box, other); }) == 1);
    }
}

TEST_CASE("a player's own counters are in that player's corner") {
    FlowGame game(set_up_arena);
    Scene& scene = game.scene();
    Entity& second = spawn_hero(scene, {}, 1);
    second.add<props::OwnInventory>();
    props::give(scene, "coin", 7, second.id());
    std::array<float, 3> free_from{};
    scene.add_system("Probe", Pass::render, [&](const Scene& drawn, RenderContext&) {
        for (std::size_t i = 0; i < 3; ++i) free_from.at(i) = hud_box(drawn, static_cast<ui::Anchor>(i), {8, 8}).top();
    });
    game.wait(1);
    game.sprites();
    CHECK(free_from == std::array{16.0F, 4.0F, 30.0F});
}

TEST_CASE("in split screen each player's HUD is in their own pane, and all keep clear of a minimap") {
    FlowGame game(set_up_arena);
    Scene& scene = game.scene();
    spawn_hero(scene, {}, 1);
    scene.singleton<SplitScreen>() = {.enabled = true, .layout = SplitScreen::Layout::stacked};
    scene.spawn().add<Viewport>({.area = {{260, 4}, {56, 30}}});
    std::array<glm::vec2, 3> free_from{};
    scene.add_system("Probe", Pass::render, [&](const Scene& drawn, RenderContext&) {
        free_from = {player_hud_box(drawn, 0, {8, 8}).position, player_hud_box(drawn, 1, {8, 8}).position,
                     hud_box(drawn, ui::Anchor::top_right, {8, 8}).position};
    });
    game.wait(1);
    game.sprites();
    CHECK(free_from == std::array<glm::vec2, 3>{{{4, 16}, {4, 107}, {308, 36}}}); // under the hearts
}

/// The box round all that a scene draws when its only player has the thing as its target.
Rect prompt_box(Scene& scene, Entity& user, Entity& thing) {
    struct Measure final : NullRenderer {
        std::optional<Rect> box;
        void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) override {
            for (const SpriteInstance& sprite : sprites) {
                const Rect own{sprite.corner, sprite.across + sprite.down};
                box = box.value_or(own).joined(own);
            }
        }
    } renderer;
    user.add<Player>();
    user.add<props::User>({.target = thing.id()});
    scene.step();
    scene.render(renderer);
    REQUIRE(renderer.box);
    return *renderer.box;
}

TEST_CASE("a prompt is clear of a user who stands above the thing, and in side view is never in the ground") {
    const auto view = GENERATE(motion::View::top_down, motion::View::side);
    Scene scene;
    scene.add_bundle<FlowBundle>();
    scene.singleton<motion::MotionSettings>().view = view;
    Entity& sign = scene.spawn({100, 100, 0});
    sign.add<props::Usable>();
    Entity& user = scene.spawn({100, 84, 0});
    user.add<motion::Collider>();
    const Rect box = prompt_box(scene, user, sign);
    CHECK(box.center().x == Approx(100).margin(2));
    CAPTURE(view, box.top(), box.bottom());
    CHECK((view == motion::View::side ? box.bottom() < 68 : box.center().y > 104));
}

TEST_CASE("in 3D a prompt stands on the thing's top as the camera sees it, and dialogue stops a fall") {
    Scene scene;
    scene.add_bundle<FlowBundle>();
    scene.add_bundle<bullet::BulletBundle>();
    Entity& lever = scene.spawn({2, 1, 0});
    lever.add<bullet::Collider>({.size = {1, 2, 1}});
    lever.add<props::Usable>();
    Entity& user = scene.spawn();
    user.add<bullet::Collider>();
    user.add<bullet::Character>();
    const Rect box = prompt_box(scene, user, lever);
    const glm::vec2 top = *scene.singleton<Camera3D>().to_screen({2, 2, 0}, {});
    CHECK(box.center().x == Approx(top.x).margin(2));
    CHECK(box.bottom() == Approx(top.y - 5).margin(4));

    const story::Cutscene hold(scene);
    const glm::vec3 held = user.position;
    test::step(scene, 10);
    CHECK(user.position == held);
}

} // namespace
} // namespace septet::flow
