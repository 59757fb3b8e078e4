// The loop of a window, with an overlay and with rewinding, on a platform that only logs.

#include "playback.hpp"

#include <support/temp_folder.hpp>
#include <support/test.hpp>

#include <septet/app/game_loop.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/states/overlay.hpp>

namespace septet::test {
namespace {

struct LoggingDevices final : IInputProvider {
    void poll(std::vector<DeviceEvent>& events) override { events = std::exchange(next, {}); }
    void rumble(int /*pad*/, float /*low*/, float /*high*/, float /*seconds*/) override { rumbles += 1; }

    std::vector<DeviceEvent> next;
    int rumbles = 0;
};

struct LoggingAudio final : NullAudio {
    SoundId play(const SoundRequest& request) override {
        const SoundId id = NullAudio::play(request);
        heard += 1;
        if (request.loop) loops[id] = request.volume;
        if (request.loop) pitch = request.pitch;
        return id;
    }
    void adjust(SoundId id, float volume, float /*pan*/) override {
        if (loops.contains(id)) loops[id] = volume;
    }
    void stop(SoundId id) override { loops.erase(id); }
    void play_music(const MusicRequest& request) override { music = request; }
    void set_bus(std::string_view /*name*/, const Bus& bus) override { low_pass = bus.low_pass; }

    int heard = 0;
    std::map<SoundId, float> loops;
    MusicRequest music;
    float low_pass = 0;
    float pitch = 0; ///< Of the last loop that was started.
};

struct LoggingWindow final : NullWindow {
    void set_relative_mouse(bool on) override { captured = on; }
    void show_message(std::string_view /*title*/, std::string_view /*text*/) override { messages += 1; }

    bool captured = false;
    int messages = 0;
};

struct LoggingOverlay final : IOverlay {
    bool is_open() const override { return open; }
    bool handle(const DeviceEvent& /*event*/) override { return open; }
    bool wants_debug_draw() const override { return false; }
    std::optional<GameView> game_view() const override { return pane; }
    void draw(IPlayback& /*playback*/, IRenderer& /*renderer*/, float /*seconds*/) override { frames += 1; }

    bool open = false;
    int frames = 0;
    std::optional<GameView> pane;
};

struct Walk {
    float x = 0;
    int jumps = 0;
    SoundId last_sound{};
    SoundId engine{};
};

/// A game in which a jump sounds, rumbles, shows a message and saves. Its music changes on frame 30, and an engine
/// hums from frame 10 to frame 40.
struct WindowedGame {
    TempFolder folder;
    std::shared_ptr<LoggingDevices> devices = std::make_shared<LoggingDevices>();
    std::shared_ptr<LoggingAudio> audio = std::make_shared<LoggingAudio>();
    std::shared_ptr<LoggingWindow> window = std::make_shared<LoggingWindow>();
    std::vector<std::string> warnings;
    bool broken = false;
    int drawn = 0;
    bool shown_as_saved = false;
    NullRenderer renderer{{640, 360}};
    detail::Timeline timeline{context(), {.saves = {{"jumps", "none"}}}, [this](Scene& scene) { set_up(scene); }};
    detail::Playback playback{timeline, {.reload = [](Assets& assets) { return assets.reload_changed(); }}};
    std::unique_ptr<LoggingOverlay> overlay = std::make_unique<LoggingOverlay>();
    GameLoop loop{playback, renderer, devices.get(), {.overlay = overlay.get()}};

    WindowedGame() {
        timeline.begin();
        loop.advance(0);
    }

    detail::RunContext context() {
        folder.write("saves/jumps", "none");
        folder.write("dot.png", Image({1, 1}).to_png());
        const Services services{.files = std::make_shared<DiskFilesystem>(std::vector{folder.path()}),
                                .audio = audio,
                                .window = window,
                                .warn = [this](std::string_view text) { warnings.emplace_back(text); }};
        return {.services = services.completed(), .devices = devices, .save_folder = folder / "saves"};
    }

    static Asset<Sound> sound(Scene& scene, std::string_view name) {
        return scene.assets().make<Sound>(name, [] { return Sound::from_samples(std::array{0.0F}); });
    }

    void set_up(Scene& scene) {
        if (broken) throw Error("cave.tmx: it is broken");
        scene.singleton<Asset<Texture>>() = scene.assets().load<Texture>("dot.png");
        scene.audio().play_music({sound(scene, "village")});
        scene.add_system("Play", Pass::controller, play);
        scene.add_system("Draw", Pass::render, [this](const Scene& in, RenderContext&) {
            drawn += 1;
            shown_as_saved = last_save_kept(in);
        });
    }

    static void play(Scene& scene) {
        auto& walk = scene.singleton<Walk>();
        walk.x += scene.input().axis("move").x;
        if (scene.frame() == 10) walk.engine = scene.audio().play({.sound = sound(scene, "hum"), .loop = true});
        if (scene.frame() == 20) scene.audio().adjust(walk.engine, 0.5F, 0);
        if (scene.frame() == 21) scene.audio().set_pitch(walk.engine, 2);
        if (scene.frame() == 29) scene.audio().set_bus("music", {.low_pass = 500});
        if (scene.frame() == 30) scene.audio().play_music({sound(scene, "cave")});
        if (scene.frame() == 40) scene.audio().stop(walk.engine);
        if (!scene.input().pressed("jump")) return;
        walk.last_sound = scene.audio().play({sound(scene, "jump")});
        scene.input().rumble(1, 1, 1);
        scene.window().show_message("", "");
        scene.services().saves->write("jumps", std::to_string(++walk.jumps));
    }

    void frames(int count) {
        for (int i = 0; i < count; ++i) REQUIRE(loop.advance(1.0 / 60));
    }
    void key(Key which, bool down) { devices->next.emplace_back(device::KeyChanged{which, down}); }
    void jump() {
        key(Key::space, true);
        key(Key::space, false);
        frames(2);
    }
    void go_to(std::uint64_t frame) {
        playback.seek(frame);
        while (playback.seek_progress()) frames(1);
    }
    Scene& scene() { return *playback.states().top_scene(); }
    const Walk& walk() { return scene().singleton<Walk>(); }
    std::uint64_t frame() { return playback.states().frame(); }
};

} // namespace

TEST_CASE_METHOD(WindowedGame, "a paused game is drawn but stands still, and makes single steps") {
    playback.set_paused(true);
    frames(10);
    CHECK((frame() == 1 && drawn == 11 && overlay->frames == 11));
    playback.step_once();
    frames(5);
    CHECK(frame() == 2);
    playback.set_paused(false);
    frames(10);
    playback.step_once();
    const std::uint64_t before = frame();
    frames(3);
    CHECK((before >= 12 && frame() == before + 1 && playback.paused()));
}

TEST_CASE_METHOD(WindowedGame, "the time scale changes how many steps are made, and not how long one is") {
    const float scale = GENERATE(0.0F, 0.25F, 8.0F);
    playback.set_time_scale(scale);
    frames(40);
    CHECK(static_cast<float>(frame()) == 1 + 40 * scale);
    CHECK(scene().dt() == 1.0F / 60);
    CHECK_THAT(error_of([&] { playback.set_time_scale(-1); }), mentions("-1"));
}

TEST_CASE_METHOD(WindowedGame, "an overlay keeps presses from the game, but a key that was held does not stick") {
    key(Key::right, true);
    frames(5);
    overlay->open = true;
    key(Key::right, false);
    jump();
    devices->next = {device::QuitAsked{}};
    frames(5);
    CHECK((walk().x == 5 && walk().jumps == 0));
}

TEST_CASE_METHOD(WindowedGame, "a captured mouse is free while the overlay is open") {
    scene().window().set_relative_mouse(true);
    CHECK(window->captured);
    overlay->open = true;
    frames(1);
    CHECK_FALSE(window->captured);
    scene().window().set_relative_mouse(true);
    CHECK_FALSE(window->captured);
    overlay->open = false;
    frames(1);
    CHECK(window->captured);
}

TEST_CASE_METHOD(WindowedGame, "the middle of an overlay's pane is the middle of the screen") {
    const auto target = renderer.create_target({320, 180}, {});
    overlay->pane = GameView{target.get(), {{100, 40}, {160, 90}}};
    devices->next = {device::MouseMoved{{180, 85}}};
    frames(1);
    CHECK(scene().input().pointer() == glm::vec2(160, 90));
}

TEST_CASE_METHOD(WindowedGame, "a rewind is not drawn, heard or felt, and leaves the real saves alone") {
    jump();
    const SoundId first_sound = walk().last_sound;
    jump();
    const int drawn_before = drawn;
    go_to(3);
    CHECK((frame() == 3 && playback.last_frame() == 5 && walk().jumps == 1 && walk().last_sound == first_sound));
    CHECK((audio->heard == 2 && devices->rumbles == 2 && window->messages == 2));
    CHECK(drawn - drawn_before <= 2);
    CHECK(scene().services().saves->read("jumps") == "1");
    CHECK(warnings.empty());

    go_to(0);
    CHECK(scene().services().saves->read("jumps") == "none");
    CHECK(folder.read("saves/jumps") == "2");
}

TEST_CASE_METHOD(WindowedGame, "after a rewind a replayed save is shown as not kept, and a new one goes to the disk") {
    for (int i = 0; i < 3; ++i) jump();
    CHECK((shown_as_saved && playback.problems().empty()));
    go_to(0);
    frames(2);
    CHECK((walk().jumps == 1 && !shown_as_saved));
    CHECK(folder.read("saves/jumps") == "3");
    REQUIRE(playback.problems().size() == 1);
    CHECK_THAT(playback.problems()[0], mentions("Not saved to disk"));

    jump();
    CHECK((walk().jumps == 2 && shown_as_saved));
    CHECK(folder.read("saves/jumps") == "2");
    CHECK(playback.problems().empty());
}

TEST_CASE("an input file that the player takes over saves to the disk, unless that could lose the player's progress") {
    const auto [owner, on_disk, after] = GENERATE(table<detail::SaveOwner, std::string, std::string>(
        {{detail::SaveOwner::input_file, "start", "live"},
         {detail::SaveOwner::input_file, "replayed", "live"},
         {detail::SaveOwner::input_file, "other progress", "other progress"},
         {detail::SaveOwner::resumed_player, "other progress", "live"}}));
    const TempFolder folder;
    folder.write("slot", on_disk);
    const auto save_each_step = [](Scene& scene) {
        scene.add_system("Save", Pass::animate,
                         [](Scene& in) { in.services().saves->write("slot", in.frame() < 2 ? "replayed" : "live"); });
    };
    detail::Timeline timeline({.services = Services().completed(), .save_folder = folder.path(), .save_owner = owner},
                              {.saves = {{"slot", "start"}}, .frames = 2}, save_each_step);
    timeline.begin();
    for (int i = 0; i < 2; ++i) {
        timeline.take_over();
        timeline.step();
    }
    CHECK(folder.read("slot") == on_disk);
    timeline.take_over();
    timeline.step();
    CHECK(folder.read("slot") == after);
    CHECK(timeline.run()->saves().last_change_kept() == (after == "live"));
}

TEST_CASE("long mouse motion is kept out of memory, and is whole in the recording") {
    constexpr std::uint64_t steps = 20'000;
    Recording wanted{.frames = steps};
    detail::Recorder recorder({});
    for (std::uint64_t step = 0; step < steps; ++step) {
        const glm::vec2 place(static_cast<float>(step) / 3, 7);
        recorder.add(wanted.changes.emplace_back(
            InputChange{.frame = step, .kind = InputChange::Kind::pointer, .value = place}));
    }
    recorder.frames = steps;
    CHECK((recorder.text() == wanted.to_text()));
    std::size_t largest_piece = 0; // One of them is all that it has in memory.
    recorder.write(detail::Recorder::Saves::all, [&](std::string_view piece) {
        largest_piece = std::max(largest_piece, piece.size());
        return true;
    });
    CHECK(largest_piece < 20'000);
}

TEST_CASE_METHOD(WindowedGame, "after a rewind the music and the loops are those of that frame") {
    frames(99);
    go_to(25);
    CHECK(audio->music.sound.path() == "village");
    CHECK(audio->music.start_seconds == Approx(25.0 / 60));
    REQUIRE(audio->loops.size() == 1);
    CHECK(audio->loops.begin()->second == 0.5F);
    CHECK((audio->pitch == 2 && audio->low_pass == 0));
    frames(20);
    CHECK(audio->loops.empty());

    go_to(15);
    go_to(91);
    CHECK(audio->music.sound.path() == "cave");
    CHECK(audio->music.start_seconds == Approx(1));
    CHECK(audio->low_pass == 500);
    CHECK(audio->loops.empty());
}

TEST_CASE_METHOD(WindowedGame, "after a rewind the old input plays on, and what it held is let go at its end") {
    const bool by_stick = GENERATE(false, true);
    by_stick ? void(devices->next.emplace_back(device::PadMoved{0, PadAxis::left_x, 1})) : key(Key::right, true);
    frames(20);
    go_to(5);
    devices->next = {device::MouseMoved{{9, 9}}, device::KeyChanged{Key::f5, true}};
    frames(40);
    CHECK(walk().x == 20);
}

TEST_CASE_METHOD(WindowedGame, "a new press drops the old future, and the recording replays what came of it") {
    key(Key::right, true);
    frames(20);
    jump();
    playback.set_paused(true);
    go_to(6);
    key(Key::left, true);
    frames(1);
    CHECK(playback.last_frame() == 6);
    for (int i = 0; i < 30; ++i) playback.step_once();
    frames(1);
    CHECK((walk().x == 5 - 30 && walk().jumps == 0));

    const std::string text =
        "version 1\nseed 0\nsave \"jumps\" \"none\"\n1 press right\n6 release right\n6 press left\n";
    CHECK(timeline.recording_text() == text + "36 end\n");
    go_to(16);
    CHECK(walk().x == 5 - 10);
    CHECK_THAT(error_of([&] { playback.seek(37); }), mentions("36"));
}

TEST_CASE_METHOD(WindowedGame, "a rewind that fails leaves the game where it was, and says why") {
    jump();
    broken = true;
    go_to(1);
    CHECK((frame() == 3 && walk().jumps == 1 && audio->music.sound.path() == "village"));
    REQUIRE(playback.problems().size() == 1);
    CHECK(playback.problems()[0] == "cannot rewind: cave.tmx: it is broken");
    jump();
    CHECK(folder.read("saves/jumps") == "2");
    broken = false;
    go_to(3);
    CHECK((walk().jumps == 1 && playback.problems().empty()));
}

TEST_CASE_METHOD(WindowedGame, "files reload while it is paused, which marks the recording until the next rewind") {
    playback.set_paused(true);
    frames(12);
    CHECK_FALSE(playback.edited());
    folder.write("dot.png", "half a picture");
    frames(24);
    REQUIRE(playback.problems().size() == 1);
    CHECK_THAT(playback.problems()[0], mentions("dot.png"));

    folder.write("dot.png", Image({2, 2}).to_png());
    frames(24);
    CHECK(scene().singleton<Asset<Texture>>()->size() == glm::ivec2(2));
    CHECK((playback.problems().empty() && playback.edited()));
    CHECK(Recording::parse(timeline.recording_text(), "").edited);
    go_to(0);
    CHECK_FALSE(playback.edited());
}

TEST_CASE_METHOD(WindowedGame, "a step that an edit in the open overlay has broken only pauses the game") {
    scene().add_system("Fragile", Pass::animate, [this](Scene&) {
        if (broken) throw Error("no clip \"wlak\"");
    });
    broken = true;
    overlay->open = true;
    CHECK_THAT(error_of([&] { loop.advance(0.1); }), mentions("wlak"));

    playback.mark_edited();
    frames(5);
    CHECK(playback.paused());
    REQUIRE(playback.problems().size() == 1);
    CHECK(playback.problems()[0] == "paused on frame 3: no clip \"wlak\"");
    broken = false;
    playback.step_once();
    frames(1);
    CHECK((playback.problems().empty() && frame() == 4));
}

TEST_CASE_METHOD(WindowedGame,
                 "a reloaded file that the game cannot step or draw with is a problem until the next save") {
    const auto need_one_pixel = [](const Scene& in) {
        if (in.singleton<Asset<Texture>>()->size().x != 1) throw Error("dot.png: it is too wide");
    };
    scene().add_system("Fussy", Pass::animate, need_one_pixel);
    scene().add_system("Fussier", Pass::render, [=](const Scene& in, RenderContext&) { need_one_pixel(in); });
    folder.write("dot.png", Image({200, 1}).to_png());
    frames(20);
    CHECK(playback.paused());
    REQUIRE(playback.problems().size() == 2);
    CHECK(playback.problems()[1] == "cannot draw: dot.png: it is too wide");

    folder.write("dot.png", Image({1, 1}).to_png());
    frames(20);
    CHECK_FALSE(playback.paused());
    CHECK(playback.problems().empty());
}

TEST_CASE("a seek goes in slices, and can be turned round on its way") {
    int setups = 0;
    detail::Timeline timeline({Services().completed()}, {.frames = 100}, [&](Scene&) { setups += 1; });
    timeline.begin();
    timeline.step();
    const auto ten_steps = [&] { timeline.continue_seek([count = 0]() mutable { return ++count == 10; }); };
    timeline.seek(41);
    ten_steps();
    CHECK((timeline.seek_progress() == 0.25F && setups == 1));
    CHECK(Recording::parse(timeline.recording_text(), "").frames == 41);
    timeline.seek(80);
    while (timeline.seeking()) ten_steps();

    timeline.seek(50);
    ten_steps();
    CHECK((timeline.frame() == 80 && timeline.seek_progress() == 0.2F && setups == 2));
    timeline.seek(20);
    ten_steps();
    CHECK((timeline.frame() == 20 && !timeline.seeking() && setups == 2 && timeline.last_frame() == 100));
}

} // namespace septet::test
