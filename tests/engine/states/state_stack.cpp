#include <engine/parts.hpp>

namespace septet::test {
namespace {

/// A scene that logs its steps and pictures, and ends when `confirm` is pressed.
auto logged_scene(Log& log, const std::string& name) {
    return [&log, name](Scene& scene) {
        scene.add_system("Step", Pass::controller, [&log, name](Scene& s) {
            log.push_back(name + (s.input().held("confirm") ? " confirm" : ""));
            if (s.input().pressed("confirm")) s.states().pop();
        });
        scene.add_system("Draw", Pass::render, [&log, name](const Scene&, RenderContext& context) {
            log.push_back("draw " + name + (context.alpha() == 1 ? " still" : ""));
        });
    };
}

TEST_CASE("a covered state draws, standing still, unless it is hidden, and does not step") {
    Log log;
    StateStack states;
    states.push(logged_scene(log, "game"));
    states.push(logged_scene(log, "menu"));
    NullRenderer renderer;
    states.step();
    states.render(renderer, {.alpha = 0.5F});
    CHECK(log == Log{"menu", "draw menu"});

    log.clear();
    states.top_scene()->singleton<Screen>().background = colors::transparent;
    states.render(renderer, {.alpha = 0.5F});
    CHECK(log == Log{"draw game still", "draw menu"});
}

TEST_CASE("the press that closes a state never reaches the one below") {
    Log log;
    StateStack states;
    states.push(logged_scene(log, "game"));
    states.push(logged_scene(log, "menu"));
    states.services().input->press("confirm");
    for (int i = 0; i < 3; ++i) states.step();
    CHECK(log == Log{"menu confirm", "game", "game"});
}

TEST_CASE("a routine runs a game's flow: it pushes a scene, waits for its end, and ends the game") {
    Log log;
    StateStack states;
    states.push([&](Scene& flow) -> Routine {
        const StateSetup level = [&](Scene& scene) {
            scene.session<Number>().value = 7;
            scene.add_system("Restart", Pass::lifespan,
                             [&](Scene& s) { s.states().replace(logged_scene(log, "again")); });
        };
        StateHandle pushed = flow.states().push(level);
        co_await pushed;
        log.push_back("score " + std::to_string(flow.session<Number>().value));
    });
    for (int i = 0; i < 3; ++i) states.step();
    CHECK(states.size() == 2);
    states.services().input->press("confirm");
    while (states.step()) REQUIRE(states.frame() < 10);
    CHECK(log == Log{"again", "again confirm", "score 7"});
    CHECK(states.top_scene()->session<Number>().value == 7);
}

TEST_CASE("asked twice in a step, pop and replace act once") {
    const bool replaces = GENERATE(false, true);
    Log log;
    StateStack states;
    states.push(logged_scene(log, "below"));
    states.push([&](Scene& scene) {
        scene.add_system("End", Pass::interact, [&](Scene& s) {
            for (int i = 0; i < 2; ++i)
                replaces ? static_cast<void>(s.states().replace(logged_scene(log, "new"))) : s.states().pop();
        });
    });
    states.step();
    states.step();
    CHECK(states.size() == (replaces ? 2 : 1));
    CHECK(log == Log{replaces ? "new" : "below"});
}

TEST_CASE("a fade covers the picture, changes the state, and uncovers it") {
    struct Veil final : NullRenderer {
        void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) override {
            alpha = sprites[0].color.a;
        }
        int alpha = 0;
    };
    Log log;
    StateStack states;
    states.push(logged_scene(log, "old"));
    states.replace(logged_scene(log, "new"), {.seconds = 1});
    std::vector<int> alphas;
    for (int i = 0; i < 60; ++i) {
        Veil renderer;
        states.step();
        states.render(renderer);
        alphas.push_back(renderer.alpha);
    }
    CHECK(std::count(log.begin(), log.end(), "old") == 0);
    CHECK(std::count(log.begin(), log.end(), "new") == 30);
    CHECK(std::vector{alphas[14], alphas[29], alphas[59]} == std::vector{128, 255, 0});
}

TEST_CASE("when a new state's setup fails, the old one goes on") {
    Log log;
    StateStack states;
    states.push(logged_scene(log, "old"));
    CHECK(error_of([&] { states.replace([](Scene&) { throw Error("no map"); }); }) == "no map");
    states.step();
    CHECK(log == Log{"old"});
}

TEST_CASE("the topmost scene is the game's, under a menu routine and after quitting") {
    StateStack states({.seed = 5});
    states.push([](Scene& scene) { scene.singleton<Number>().value = 1; });
    CHECK(states.top_scene()->random() == Random(5));
    states.push([](Scene& scene) -> Routine {
        CHECK(scene.random() != Random(5));
        scene.states().quit();
        co_await delay(1);
    });
    CHECK(states.top_scene()->singleton<Number>().value == 1);
    CHECK(states.step());
    CHECK_FALSE(states.step());
    CHECK(states.top_scene()->singleton<Number>().value == 1);
    CHECK_THAT(error_of([] { Scene().states(); }), mentions("StateStack"));
}

} // namespace
} // namespace septet::test
