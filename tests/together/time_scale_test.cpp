#include <support/test.hpp>

#include <septet/bullet.hpp>
#include <septet/lisp.hpp>
#include <septet/platformer.hpp>
#include <septet/survivors.hpp>
#include <septet/topdown.hpp>

namespace septet::test {
namespace {

void play_for(Scene& scene, double seconds, FunctionRef<void()> after_step = [] {}) {
    for (const double end = scene.time() + seconds - 1e-4; scene.time() < end;) {
        scene.step();
        after_step();
    }
}

TEST_CASE("in slow motion a hero stands as firm, runs as far and jumps as high, also from a tap in a hit stop") {
    const auto play = [](float factor) {
        Scene scene;
        scene.add_bundle<platformer::PlatformerBundle>();
        scene.spawn_prefab("platform", {0, 7, 0}, {{"width", 2000}, {"solid", true}});
        Entity& hero = *scene.spawn_prefab("player", {0, -2, 0});
        play_for(scene, 0.5);
        scene.singleton<TimeScale>().factor = factor;
        scene.input().press("right");
        play_for(scene, 0.5, [&] { REQUIRE(hero.get<motion::Body>().grounded); });
        const float run = hero.position.x;
        scene.singleton<TimeScale>().stop_for(0.1F);
        scene.input().press("jump");
        float top = 0;
        play_for(scene, 1, [&] { top = std::min(top, hero.position.y); });
        CHECK(hero.get<motion::Body>().grounded);
        return glm::vec2(run, -top);
    };
    const glm::vec2 usual = play(1);
    const glm::vec2 scaled = play(GENERATE(0.02F, 0.25F, 2.0F));
    CHECK(usual.y == Approx(54).margin(0.5));
    CHECK(scaled.x == Approx(usual.x).margin(1.5));
    CHECK(scaled.y == Approx(usual.y).margin(0.5));
}

TEST_CASE("a 3D body falls by the scene's time") {
    Scene scene;
    scene.add_bundle<bullet::BulletBundle>();
    scene.singleton<TimeScale>().factor = 0.2F;
    Entity& ball = scene.spawn();
    ball.add<bullet::Body>();
    step(scene, 150);
    const float fallen = -ball.position.y;
    CHECK(fallen == Approx(9.81 * 0.5 * 0.5 / 2).epsilon(0.05));
    scene.singleton<TimeScale>().factor = 0;
    step(scene, 10);
    CHECK(-ball.position.y == fallen);
}

TEST_CASE("waves come by the scene's time, each once") {
    Scene scene;
    scene.add_bundle<survivors::SurvivorsBundle>();
    scene.singleton<survivors::Rules>().waves = {{.enemy = "enemy", .every = 0.25F}};
    scene.singleton<TimeScale>().factor = GENERATE(0.25F, 1.0F, 4.0F);
    scene.spawn_prefab("player")->disable<survivors::Arsenal>();
    play_for(scene, 1.2);
    CHECK(scene.count<survivors::Hunter>() == 5);
}

TEST_CASE("dialogue, a menu and the pause menu work while a script has stopped time") {
    StateStack states(with_files({{"stop.lisp", "(set-singleton! 'TimeScale {factor 0})"}}));
    int chosen = -1;
    states.push([&](Scene& scene) {
        scene.add_bundle<topdown::TopDownBundle>();
        scene.spawn_prefab("player");
        scene.start([&]() -> Routine {
            lisp::load(scene, "stop.lisp");
            co_await story::say(scene, "", "Hm.");
            ui::Menu menu{.items = {{"One"}, {"Two"}}};
            chosen = co_await ui::menu(scene, menu);
        });
    });
    const auto tap_after = [&](int frames, const char* action) {
        for (int i = 0; i < frames; ++i) states.step();
        states.services().input->press(action);
        states.services().input->release(action);
    };
    tap_after(60, "confirm");
    tap_after(5, "down");
    tap_after(5, "confirm");
    tap_after(5, "pause");
    tap_after(5, "down");
    CHECK(chosen == 1);
    CHECK(states.size() == 2);
    CHECK(states.top_scene()->time() < 0.05);
}

} // namespace
} // namespace septet::test
