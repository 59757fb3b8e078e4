#include <septet/app.hpp>
#include <support/test.hpp>

#include <limits>

namespace septet::test {
namespace {

class ScriptedDevices final : public IInputProvider {
public:
    void poll(std::vector<DeviceEvent>& events) override { events = std::exchange(next, {}); }
    void rumble(int /*pad*/, float /*low*/, float /*high*/, float /*seconds*/) override {}

    std::vector<DeviceEvent> next;
};

/// A game whose one entity moves a pixel a step, in a window twice the size of its screen.
struct Looping {
    ScriptedDevices devices;
    NullRenderer renderer{{640, 360}};
    StateStack states;
    GameLoop loop{states, renderer, devices};
    int jumps = 0;
    int confirms = 0;
    std::vector<float> drawn_at;

    Looping() {
        states.push([this](Scene& scene) {
            Entity& mover = scene.spawn();
            scene.add_system("Move", Pass::physics, [this, &mover](Scene& now) {
                mover.position.x += 1;
                if (now.input().pressed("jump")) jumps += 1;
                if (now.input().pressed("confirm")) confirms += 1;
            });
            scene.add_system("Draw", Pass::render, [this, &mover](const Scene&, RenderContext& context) {
                drawn_at.push_back(context.position(mover).x);
            });
        });
        loop.advance(0);
    }

    void tap(Key key) {
        devices.next.insert(devices.next.end(), {device::KeyChanged{key, true}, device::KeyChanged{key, false}});
    }
};

} // namespace

TEST_CASE("a screen that follows the window's shape does so through the input, and so replays in any window") {
    const auto set_up = [](Scene& scene) { scene.singleton<Screen>() = Screen::smooth({400, 200}); };
    ScriptedDevices devices;
    NullRenderer tall({500, 1000});
    StateStack played;
    played.services().input->start_recording();
    played.push(set_up);
    Scene& game = *played.top_scene();
    Scene* menu = nullptr;
    played.push([&](Scene& scene) -> Routine {
        menu = &scene;
        co_await delay(100);
    });
    GameLoop loop(played, tall, devices);
    for (int i = 0; i < 5; ++i) loop.advance(1.0 / 60);
    CHECK(game.singleton<Screen>().size == glm::ivec2(400, 600));
    CHECK(menu->singleton<Screen>().size == glm::ivec2(400, 600));
    CHECK(game.singleton<Camera2D>().center(game.singleton<Screen>()) == glm::vec2(200, 100));
    const std::string text = played.services().input->recorded().to_text();
    CHECK_THAT(text, mentions("version 1\n0 window 500 1000\n") && !mentions("1 window"));

    NullRenderer wide({1000, 400});
    StateStack replayed;
    replayed.services().input->play(Recording::parse(text, "a.input"));
    replayed.push(set_up);
    GameLoop again(replayed, wide, devices);
    again.advance(1.0 / 60);
    CHECK(replayed.top_scene()->singleton<Screen>().size == glm::ivec2(400, 600));
    for (int i = 0; i < 9; ++i) again.advance(1.0 / 60);
    CHECK(replayed.top_scene()->singleton<Screen>().size == glm::ivec2(500, 200));
}

TEST_CASE("a scene that wants to fill its window does, but not headless, in an earlier recording or at its own size") {
    const auto set_up = [](Scene& scene) { scene.singleton<FillWindow>().wanted = true; };
    ScriptedDevices devices;
    NullRenderer window({1000, 700});
    StateStack played;
    played.services().input->start_recording();
    played.push(set_up);
    GameLoop loop(played, window, devices);
    for (int i = 0; i < 3; ++i) loop.advance(1.0 / 60);
    auto& screen = played.top_scene()->singleton<Screen>();
    CHECK(screen.size == glm::ivec2(320, 224));
    CHECK(screen.viewport(window.size()).size == window.size());

    const auto replayed = [&](const std::string& text) {
        StateStack states;
        states.services().input->play(Recording::parse(text, "a.input"));
        states.push(set_up);
        for (int i = 0; i < 3; ++i) states.step();
        return states.top_scene()->singleton<Screen>();
    };
    CHECK(replayed(played.services().input->recorded().to_text()).size == screen.size);
    CHECK(replayed("").has_default_shape());
    CHECK(replayed("0 window 1000 700\n3 end").has_default_shape());

    screen.size = {480, 270};
    for (int i = 0; i < 3; ++i) loop.advance(1.0 / 60);
    CHECK(screen.size == glm::ivec2(480, 270));
}

TEST_CASE_METHOD(Looping, "at any frame rate a second is 60 steps, and each short press lands on exactly one") {
    const int rate = GENERATE(30, 60, 144, 240);
    Random random(5);
    int taps = 0;
    for (int frame = 0; frame < rate * 10; ++frame) {
        if (frame < rate * 9 && random.chance(12.0F / static_cast<float>(rate))) {
            tap(Key::space);
            taps += 1;
        }
        REQUIRE(loop.advance(1.0 / rate));
    }
    CHECK(jumps == taps);
    CHECK(static_cast<double>(states.frame()) == Approx(601).margin(1));
}

TEST_CASE_METHOD(Looping, "at 60 frames a second each frame has one step") {
    for (std::uint64_t frame = 2; frame < 5000; ++frame) {
        loop.advance(1.0 / 60);
        REQUIRE(states.frame() == frame);
    }
}

TEST_CASE_METHOD(Looping, "at 144 frames a second a steady mover advances equally in each") {
    for (int frame = 0; frame < 300; ++frame) loop.advance(1.0 / 144);
    for (std::size_t i = 1; i < drawn_at.size(); ++i) {
        REQUIRE(drawn_at[i] - drawn_at[i - 1] == Approx(60.0 / 144).margin(0.001));
    }
}

TEST_CASE_METHOD(Looping, "after a stall of five seconds the game does not race to catch up") {
    loop.advance(5);
    CHECK(states.frame() == 1 + 6);
    for (int frame = 0; frame < 60; ++frame) loop.advance(1.0 / 60);
    CHECK(states.frame() == 1 + 6 + 60);

    loop.advance(-1);
    loop.advance(std::numeric_limits<double>::quiet_NaN());
    loop.advance(1.0 / 60);
    CHECK(states.frame() == 1 + 6 + 60 + 1);
}

TEST_CASE_METHOD(Looping, "a limit of frames is met exactly, even in the middle of a frame") {
    GameLoop limited(states, renderer, devices, {.frames = 4});
    CHECK_FALSE(limited.advance(0.1));
    CHECK(states.frame() == 4);
}

TEST_CASE_METHOD(Looping, "a program's own loop can be paused and slowed down, but not rewound") {
    loop.playback().set_time_scale(0.5F);
    for (int frame = 0; frame < 10; ++frame) loop.advance(1.0 / 60);
    loop.playback().set_paused(true);
    loop.advance(0.1);
    CHECK(states.frame() == 1 + 5);
    CHECK_THAT(error_of([&] { loop.playback().seek(0); }), mentions("septet::run"));
}

TEST_CASE_METHOD(Looping, "closing the window ends the loop") {
    devices.next = {device::QuitAsked{}};
    CHECK_FALSE(loop.advance(1));
    CHECK(states.frame() == 1);
}

TEST_CASE_METHOD(Looping, "the middle of the drawable is the middle of the screen") {
    devices.next = {device::MouseMoved{{320, 180}}};
    loop.advance(1.0 / 60);
    CHECK(states.services().input->pointer() == glm::vec2(160, 90));
}

TEST_CASE_METHOD(Looping, "F11 and Alt+Enter toggle fullscreen, and the game does not see that Enter") {
    const IWindow& window = *states.services().window;
    tap(Key::f11);
    loop.advance(0.1);
    CHECK(window.fullscreen());

    devices.next = {device::KeyChanged{GENERATE(Key::left_alt, Key::right_alt), true}};
    tap(Key::enter);
    loop.advance(0.1);
    CHECK_FALSE(window.fullscreen());
    CHECK(confirms == 0);

    devices.next = {device::FocusLost{}};
    tap(Key::enter);
    loop.advance(0.1);
    CHECK_FALSE(window.fullscreen());
    CHECK(confirms == 1);
}

TEST_CASE_METHOD(Looping, "systems draw their debug shapes only when asked") {
    struct Outlines final : ISystem {
        int drawn = 0;
        void debug_draw(const Scene& /*scene*/, RenderContext& /*context*/) override { drawn += 1; }
    };
    const auto& outlines = states.top_scene()->add_system<Outlines>();
    loop.advance(0.1);
    CHECK(outlines.drawn == 0);
    GameLoop(states, renderer, devices, {.debug_draw = true}).advance(0);
    CHECK(outlines.drawn == 1);
}

} // namespace septet::test
